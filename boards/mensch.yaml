# A board for Mensch freu' Dich drauf! Copy it, change it, and play.
format: 1
game: mensch
name: Classic

# The track, drawn as on squared paper. It begins on square 0 and must come back there.
# Directions: up, down, left, right, up-left, up-right, down-left, down-right.
track:
  - up 4      # to square 4
  - right 4   # 8
  - up 2      # 10
  - left 4    # 14
  - up 4      # 18
  - left 2    # 20
  - down 4    # 24
  - left 4    # 28
  - down 2    # 30
  - right 4   # 34
  - down 4    # 38
  - right 2   # and round to 0

# Where each seat's pieces come in, clockwise from the bottom right. Homes find their own place.
starts: [0, 30, 20, 10]

# Each gate, and the way its zone runs from there. Everybody gets one piece for each zone.
# The first gate has the first seat's colour, and so on.
zones:
  39: up 4
  29: right 4
  19: down 4
  9: left 4

# Each gate, and the squares from which a piece may jump to it.
springboards:
  39: [7, 14, 22]
  29: [4, 12, 37]
  19: [2, 27, 34]
  9: [17, 24, 32]
