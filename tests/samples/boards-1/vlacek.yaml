# Format 1, frozen: every later version must read this file as vlacek.json tells.
format: 1
game: vlacek
name: No
line: [right 5, down 2, left 4]
buttons: [6]
signals: 4
brakes: [7]
side_tracks:
  - kind: bike
    from: 2
    way: down 2
  - kind: doksy
    from: 8
    way: [up 1, up-right 1]
