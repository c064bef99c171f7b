# The lesson of Mensch freu' Dich drauf! The learner has seat 0. The track is 0 to 39, and home is -1.
# The zones behind the gates 39, 29, 19 and 9 begin at 40, 44, 48 and 52.

- picture: mensch/lessons/six
  position: {pieces: [[-1, -1, -1, -1], [], [-1, -1, -1, 5], []], turn: 0}
  at: 0
  play:
    - say: "Your pawns want to come out. Tap the die!"
      do: throw
      faces: [6]
    - say: "A 6! Tap where the hand points."
      do: move
      origin: -1
      target: 0
  then: "Only a 6 lets a pawn out of the house."

- picture: mensch/lessons/walk
  position: {turn: 0}
  at: 0
  play:
    - say: "Now your pawn can hop. Tap the die."
      do: throw
      faces: [3]
    - say: "One, two, three. Tap the ring."
      at: 3
      do: move
      origin: 0
      target: 3
  then: "A pawn hops as far as the die shows."

- picture: mensch/lessons/push
  position: {turn: 0}
  at: 5
  play:
    - say: "Somebody is in your way. Throw!"
      do: throw
      faces: [2]
    - say: "Hop right onto that pawn."
      do: move
      origin: 3
      target: 5
  then: "You pushed it forward. Nobody is ever sent home."
  then_at: 6

- picture: mensch/lessons/gate
  position: {turn: 0}
  at: 9
  play:
    - say: "Behind this gate there are coins. Throw!"
      do: throw
      faces: [5]
    - say: "Turn in at the gate."
      at: 52
      do: move
      origin: 5
      target: 52
  then: "Your first coin! Whoever has the most coins wins."

- picture: mensch/lessons/climb
  position: {turn: 0}
  at: 55
  play:
    - say: "Further in, there are more coins."
      do: throw
      faces: [3]
    - {do: move, origin: 52, target: 55}
  then: "Four coins! It does not get any better."

- picture: mensch/lessons/springboard
  position: {pieces: [[-1, -1, 0, 55], [], [-1, -1, -1, 6], []], turn: 0}
  at: 2
  play:
    - say: "Here is your next pawn, and a springboard. Throw!"
      do: throw
      faces: [2]
    - {do: move, origin: 0, target: 2}
    - say: "Jump to the gate of the same colour!"
      at: 19
      do: jump
  then: "What a short cut!"

- picture: mensch/lessons/aim
  position: {turn: 0}
  at: 51
  play:
    - say: "Bring one pawn into each zone with coins."
      do: throw
      faces: [4]
    - {do: move, origin: 19, target: 51}
  then: "Two zones have your pawns. Two more to go."

- picture: mensch/lessons/last
  position: {pieces: [[38, 47, 51, 55], [], [18, 40, 45, 52], []], turn: 0}
  at: 38
  play:
    - say: "Let us skip ahead. This is your last pawn. Throw!"
      do: throw
      faces: [6]
  then: "Too many! The last pawn waits for a number that fits."

- picture: mensch/lessons/bonus
  position: {turn: 0}
  at: 43
  play:
    - say: "The first player in every zone gets an extra coin."
      do: throw
      faces: [5]
    - {do: move, origin: 38, target: 43}
    - {do: throw, faces: [3]}
    - {do: move, origin: 18, target: 49}
  then: "Everybody is in, and you have the most coins!"
