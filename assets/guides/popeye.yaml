# The small course of the guided first game.
format: 1
game: popeye
name: Guide
across: 3
down: 2
balls: 2
coasters:
  - [..., .1., ...]
  - [2.., ..., ..O]
  - [.3., ..., ..6]
  - [..., .4., ...]
  - [5.., ..., ..B]
  - [..., .T., ...]
