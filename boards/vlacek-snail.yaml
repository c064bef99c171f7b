# A board for Můj vláček that winds inward. Copy it, change it, and play.
format: 1
game: vlacek
name: Snail

# The main line, drawn as on squared paper. It begins at the station, which is square 0.
# Square 1 has the arrow, and the last square is the turntable.
# Directions: up, down, left, right, up-left, up-right, down-left, down-right.
line:
  - right 8        # to square 8
  - up-right 2     # 10
  - up 3           # 13
  - up-left 2      # 15
  - left 4         # 19
  - down-left 2    # 21
  - down 1         # 22
  - down-right 2   # 24
  - right 3        # 27
  - up-right 1     # 28
  - up 1           # 29
  - up-left 1      # 30
  - left 1         # 31
  - down-left 1    # 32

buttons: [4, 15, 23]   # throw again
signals: [9, 20]       # wait for an even number
brakes: [17, 30]       # miss a turn

# A side track leaves the line at one square, and its way must end on another.
# A train may take a bike track, and must take one through the lake at Doksy.
side_tracks:
  - kind: bike
    from: 6
    way: [up 2]                                               # ends on 26
  - kind: doksy
    from: 10
    way: [right 2, up-right 1, up 1, up-left 1, left 2]       # ends on 13
