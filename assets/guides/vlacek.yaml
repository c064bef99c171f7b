# The small board of the guided first game.
format: 1
game: vlacek
name: Guide
line: [up 1, up-right 1, right 3, down-right 1, down 1, down-left 1, left 1, down-left 1, down 1, down-right 1, right 2]
buttons: [6]
signals: [3]
brakes: [11]
side_tracks:
  - kind: bike
    from: 4
    way: [down 1, down-right 1, down 1]
  - kind: doksy
    from: 10
    way: [left 1, down-left 1, down 1, down-right 1, right 1, up-right 1]
