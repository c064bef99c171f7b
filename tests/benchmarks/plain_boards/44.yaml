format: 1
game: mensch
name: Plain 44
track: [right 13, up 9, left 13, down 9]
starts: [13, 0, 35, 22]
zones:
  7: down 5
  18: right 4
  28: up 7
  40: left 4
springboards:
  7: [32, 43]
  18: [2]
  28: [10, 15]
