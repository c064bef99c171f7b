# A board for Můj vláček
format: 1
game: vlacek
name: My board 2

# The main line, drawn as on squared paper. It begins at the station, which is square 0.
# Square 1 has the arrow, and the last square is the turntable.
# Directions: up, down, left, right, up-left, up-right, down-left, down-right.
line:
  - right 8   # to square 8

buttons: []   # throw again
signals: [3]   # wait for an even number
brakes: []   # miss a turn

# A side track leaves the line at one square, and its way must end on another.
# A train may take a bike track, and must take one through the lake at Doksy.
side_tracks:

# Drawn in the editor. If you change this file by hand, the editor works on a copy. cc3e23e7
