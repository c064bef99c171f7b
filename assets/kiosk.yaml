# How `kitchen-table --kiosk` behaves. Every line may be left out; these are the defaults.
format: 1

# The menu has a box for every game. To offer only some, list them as in this example, without the #.
# games: [mensch, vlacek]

# What visitors can choose. It begins in the system's language if that is listed, or else in the first.
languages: [en, de, cs]

# upright: a screen on a wall or stand.  round-table: lying flat, with each seat facing its own edge.
layout: upright

# After this long without a touch it asks whether anybody is there, and then forgets the visitor.
idle_seconds: 90

# The loudest that a visitor can make it, from 0 to 100.
volume_cap: 60

# With several monitors: 1 is the main one, 2 the next. While that one is missing, the main one is used.
monitor: 1

# To get out, hold the top left corner for three seconds and enter the PIN. Without a PIN there is no such way.
# `kitchen-table kiosk-setup` sets it, and writes here a hash in place of the PIN itself.
