format: 1
game: mensch
name: Plain 36
track: [right 11, up 7, left 11, down 7]
starts: [11, 0, 29, 18]
zones:
  5: down 4
  14: right 6
  23: up 4
  33: left 5
