# The lesson of Mensch freu' Dich drauf! The learner has seat 0. The track is 0 to 39, and home is -1.
# The zones behind the gates 39, 29, 19 and 9 begin at 40, 44, 48 and 52.

- teaches: [mensch/lessons/six]
  picture: mensch/enter
  position: {pieces: [[-1, -1, -1, -1], [], [-1, -1, -1, 5], []], turn: 0}
  at: 0
  play:
    - say: "Your pieces want to come out."
      tap: "Tap the die!"
      do: throw
      faces: [6]
    - say: "A 6!"
      tap: "Tap where the hand points."
      picture: mensch/steps/out_with_six
      do: move
      origin: -1
      target: 0
  then: "Only a 6 lets a piece out of the house."

- teaches: [mensch/lessons/walk]
  picture: mensch/walk
  position: {turn: 0}
  at: 0
  play:
    - say: "Now your piece can hop."
      tap: "Tap the die."
      do: throw
      faces: [3]
    - say: "One, two, three."
      tap: "Tap where the hand points."
      picture: mensch/steps/three_hops
      at: 3
      do: move
      origin: 0
      target: 3
  then: "A piece hops as far as the die shows."

- teaches: [mensch/lessons/push]
  picture: mensch/steps/in_the_way
  position: {turn: 0}
  at: 5
  play:
    - say: "Somebody is in your way. Throw!"
      do: throw
      faces: [2]
    - say: "Hop right onto that piece."
      picture: mensch/steps/onto
      do: move
      origin: 3
      target: 5
  then: "You pushed it forward. Nobody is ever sent home."
  then_picture: mensch/steps/pushed
  then_at: 6

- teaches: [mensch/lessons/gate]
  picture: mensch/steps/gate
  position: {turn: 0}
  at: 9
  play:
    - say: "Behind this gate, every coin is a point. Throw!"
      do: throw
      faces: [5]
    - say: "Turn in at the gate."
      picture: mensch/steps/turn_in
      do: move
      origin: 5
      target: 52
  then: "Your first point! Whoever has the most points wins."
  then_at: 52
  then_picture: mensch/steps/first_point

- teaches: [mensch/lessons/climb]
  picture: mensch/lessons/climb
  position: {turn: 0}
  at: 55
  play:
    - say: "Further in, there are more points."
      do: throw
      faces: [3]
    - {do: move, origin: 52, target: 55}
  then: "Four points! It does not get any better."
  then_picture: mensch/at_top

- teaches: [mensch/lessons/springboard]
  picture: mensch/steps/springboard
  position: {pieces: [[-1, -1, 0, 55], [], [-1, -1, -1, 6], []], turn: 0}
  at: 2
  play:
    - say: "Here is your next piece, and a springboard. Throw!"
      do: throw
      faces: [2]
    - {do: move, origin: 0, target: 2}
    - say: "Jump to the gate of the same colour!"
      picture: mensch/lessons/springboard
      at: 19
      do: jump
  then: "What a short cut!"
  then_picture: mensch/jump

- teaches: [mensch/lessons/aim]
  picture: mensch/lessons/aim
  position: {turn: 0}
  at: 51
  play:
    - say: "Bring one piece into each zone. Every coin is a point."
      do: throw
      faces: [4]
    - {do: move, origin: 19, target: 51}
  then: "Two zones have your pieces. Two more to go."
  then_picture: mensch/steps/two_zones

- teaches: [mensch/lessons/last]
  picture: mensch/steps/last_pawn
  position: {pieces: [[38, 47, 51, 55], [], [18, 40, 45, 52], []], turn: 0}
  at: 38
  play:
    - say: "Let us skip ahead. This is your last piece. Throw!"
      do: throw
      faces: [6]
  then: "Too many! The last piece waits for a number that fits."
  then_picture: mensch/waits

- teaches: [mensch/lessons/bonus]
  picture: mensch/lessons/bonus
  position: {turn: 0}
  at: 43
  play:
    - say: "The first to bring all their pieces in gets one extra point."
      do: throw
      faces: [5]
    - {do: move, origin: 38, target: 43}
    - {do: throw, faces: [3]}
    - {do: move, origin: 18, target: 49}
  then: "Everybody is in, and you have the most points!"
  then_picture: common/trophy
