format: 1
game: mensch
name: Plain 28
track: [right 8, up 6, left 8, down 6]
starts: [8, 0, 22, 14]
zones:
  3: down 4
  11: right 5
  19: up 6
springboards:
  3: [24]
  11: [5]
  19: [12]
