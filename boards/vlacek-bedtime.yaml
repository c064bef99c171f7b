# A short board for Můj vláček. Copy it, change it, and play.
format: 1
game: vlacek
name: Bedtime

# The main line, drawn as on squared paper. It begins at the station, which is square 0.
# Square 1 has the arrow, and the last square is the turntable.
# Directions: up, down, left, right, up-left, up-right, down-left, down-right.
line:
  - down 1         # to square 1
  - down-right 1   # 2
  - right 1        # 3
  - up-right 2     # 5
  - right 2        # 7
  - down-right 1   # 8
  - down 2         # 10
  - down-left 1    # 11
  - left 6         # 17

buttons: [5, 12]   # throw again
signals: [9]       # wait for an even number
brakes: []         # miss a turn

# A side track leaves the line at one square, and its way must end on another.
# A train may take a bike track, and must take one through the lake at Doksy.
side_tracks:
  - kind: bike
    from: 3
    way: [down-right 1, down 1]   # ends on 14
