# Format 1, frozen: every later version must read this file as popeye.json tells.
format: 1
game: popeye
name: "Hřiště #1"
across: 3
down: 2
balls: 2
coasters:
  - |
    1..
    .2.
    ..O
  - [.3., ..., 4..]
  - ... .5. ..B
  - |
    6 . .
    . . .
    . . .
  - |
    ...
    .T.
    ...
  - ... ... ...
caddy_coasters:
  - C.. ... ...
