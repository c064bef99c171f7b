# The small board of the guided first game.
format: 1
game: mensch
name: Guide
track: [right 3, up 4, left 6, down 4, right 3]
starts: [2, 18, 12, 8]
zones:
  4: left 4
  14: right 4
springboards:
  4: [17, 0]
  14: [7, 10]
