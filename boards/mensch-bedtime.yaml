# A short board for Mensch freu' Dich drauf! Copy it, change it, and play.
format: 1
game: mensch
name: Bedtime

# The track, drawn as on squared paper. It begins on square 0 and must come back there.
# Directions: up, down, left, right, up-left, up-right, down-left, down-right.
track:
  - right 4        # to square 4
  - up-right 2     # 6
  - up 2           # 8
  - up-left 2      # 10
  - left 6         # 16
  - down-left 2    # 18
  - down 2         # 20
  - down-right 2   # 22
  - right 2        # and round to 0

# Where each seat's pieces come in, clockwise from the bottom right. Homes find their own place.
starts: [4, 22, 16, 10]

# Each gate, and the way its zone runs from there. Everybody gets one piece for each zone.
zones:
  9: [down-left 1, left 3]
  21: [up-right 1, right 3]

# Each gate, and the squares from which a piece may jump to it.
# Two zones cannot lie alike for four seats. These squares even that out.
springboards:
  9: [12, 13, 17]
  21: [0, 1, 5]
