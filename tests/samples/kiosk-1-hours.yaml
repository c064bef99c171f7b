# How the kiosk behaves. Its operator's page sets all of this by touch.
# Every line may be left out.
format: 1

# The menu has a box for every game. To offer only some, list them as in this example, without the #.
# games: [mensch, vlacek]
games: [vlacek, mensch]

# The files of the boards on offer, shipped or your own. The first of each game is its default.
# Without this line, they are all that ship, with the short ones first.
# boards: [mensch-bedtime.yaml, vlacek-bedtime.yaml]
boards: [vlacek-bedtime.yaml, vlacek.yaml, mensch-butterfly.yaml]

# Outside hours such as 08:00-18:00, the screen is dark and may sleep until it is touched.
hours: 08:30-18:00

# Between visitors.  moving: computers play.  still: a picture.
show: still

# Whether visitors may play a cup, type a name, and tap in the throws of real dice.
cup: no
typed_names: no
real_dice: no

# What visitors can choose. It begins in the system's language if that is listed, or else in the first.
languages: [en, de, cs]

# upright: a screen on a wall or stand.  round-table: lying flat, with each seat facing its own edge.
layout: upright

# After this long without a touch it asks whether anybody is there, and then forgets the visitor.
idle_seconds: 90

# The loudest that a visitor can make it, from 0 to 100.
volume_cap: 60

# With several monitors: 1 is the main one, 2 the next. While that one is missing, the main one is used.
monitor: 2

# For the operator's page and the way out, hold the top left corner for three seconds and enter the PIN.
# That page and `kitchen-table kiosk-setup` set it, and write here a hash in place of the PIN itself.
pin: pbkdf2-sha256/20000/5a0b96d2487eafc792752b713d48c5ad/91d35e71d209ddca86d3d2558184479774b91f73a162399789782d0863c425d9
