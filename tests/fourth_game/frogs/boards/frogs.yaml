format: 1
game: frogs
name: Village pond

# The frogs start on place 0, and the first to reach this one wins.
far_bank: 16

# These places have no lily pad.
gaps: [5, 11]
