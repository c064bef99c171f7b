# A board for Můj vláček. Copy it, change it, and play.
format: 1
game: vlacek
name: Classic

# The main line, drawn as on squared paper. It begins at the station, which is square 0.
# Square 1 has the arrow, and the last square is the turntable.
# Directions: up, down, left, right, up-left, up-right, down-left, down-right.
line:
  - down 1         # to square 1
  - down-right 1   # 2
  - right 1        # 3
  - up-right 1     # 4
  - up 2           # 6
  - up-right 1     # 7
  - right 4        # 11
  - down-right 1   # 12
  - down 1         # 13
  - down-left 1    # 14
  - left 3         # 17
  - down-left 1    # 18
  - down-right 1   # 19
  - right 3        # 22
  - down 1         # 23
  - down-left 1    # 24
  - left 3         # 27
  - up-left 1      # 28
  - left 3         # 31
  - down-left 1    # 32
  - down 1         # 33
  - down-right 1   # 34
  - right 2        # 36

buttons: [4, 15, 29]   # throw again
signals: [7, 20]       # wait for an even number
brakes: [13, 32]       # miss a turn

# A side track leaves the line at one square, and its way must end on another.
# A train may take a bike track, and must take one through the lake at Doksy.
side_tracks:
  - kind: bike
    from: 9
    way: [down 1, down-left 1, down 1]                                    # ends on 17
  - kind: doksy
    from: 23
    way: [down-right 1, down 1, down-left 1, left 2, up-left 1, up 1]     # ends on 26
