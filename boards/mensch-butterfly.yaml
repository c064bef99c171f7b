# A board for Mensch freu' Dich drauf! with a zone in each wing. Copy it, change it, and play.
format: 1
game: mensch
name: Butterfly

# The track, drawn as on squared paper. It begins on square 0 and must come back there.
# Directions: up, down, left, right, up-left, up-right, down-left, down-right.
track:
  - down-right 3   # to square 3
  - right 3        # 6
  - up 2           # 8
  - up-left 2      # 10
  - up-right 4     # 14
  - up 2           # 16
  - left 5         # 21
  - down-left 3    # 24
  - up-left 3      # 27
  - left 5         # 32
  - down 2         # 34
  - down-right 4   # 38
  - down-left 2    # 40
  - down 2         # 42
  - right 3        # 45
  - up-right 3     # and round to 0

# Where each seat's pieces come in, clockwise from the bottom right. Homes find their own place.
starts: [11, 47, 35, 23]

# Each gate, and the way its zone runs from there. Everybody gets one piece for each zone.
# The first gate has the first seat's colour, and so on.
zones:
  6: up-left 4
  42: up-right 4
  30: down-right 4
  18: down-left 4

# Each gate, and the squares from which a piece may jump to it.
springboards:
  6: [13, 20, 27, 34]
  42: [1, 8, 15, 22]
  30: [3, 10, 37, 44]
  18: [25, 32, 39, 46]
