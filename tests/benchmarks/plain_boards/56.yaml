format: 1
game: mensch
name: Plain 56
track: [right 16, up 12, left 16, down 12]
starts: [16, 0, 44, 28]
zones:
  9: down 6
  23: right 4
  38: up 5
