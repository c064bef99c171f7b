# Format 1, frozen: every later version must read this file as mensch.json tells.
format: 1
game: mensch
name: 1.10
track:
  - right 3
  - up-right 1
  - up 1
  - up-left 1
  - left 3
  - down-left 1
  - down 1
  - down-right 1
starts: [1, 010, 7, "4"]
zones:
  0: down 4
  6: [up 1, right 3]
springboards:
  0: 5, 8
  6: 2
