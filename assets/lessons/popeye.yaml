# The lesson of Popeye: Schlagkräftig! The learner has seat 0. A field's number is 9 × row + column, from 0.

- picture: popeye/lessons/tee
  position:
    course:
      - .3.2.....
      - .......1.
      - .....O...
      - ......5..
      - ....4....
      - ........B
      - ....6....
      - .T.......
      - .........
    olivia: 23
    brutus: 53
    balls: [64, null, 66, null]
    holed: [0, 0, 0, 0]
    flag: 6
    phase: throw
    turn: 0
    starter: 2   # So a round ends with the learner's turn.
  at: 64
  play:
    - say: "This is your ball. It wants to get to the flag. Tap the dice!"
      do: throw
      faces: [3, 1]
    - say: "Fly three fields. Tap where the hand points."
      at: 67
      do: stroke
      figure: ball
      target: 67
      length: 3
  then: "A ball flies straight, exactly as far as a die shows."

- picture: popeye/lessons/aim
  at: 58
  play:
    - say: "The other die shows a 1. Tap the flag!"
      do: stroke
      figure: ball
      target: 58
      length: 1
  then: "It is in! Three balls win the game."

- picture: popeye/lessons/flag
  at: 58
  play:
    - say: "Now the flag moves. Throw to see where it goes."
      do: throw
      faces: [4]
  then: "You threw a 4, so the flag is on the 4."
  then_at: 40

- picture: popeye/lessons/flag
  position: {turn: 0}
  at: 64
  play:
    - say: "Here is your second ball. Throw!"
      do: throw
      faces: [2, 2]
  then: "Two of the same! That moves the flag too."
  then_at: 3

- picture: popeye/lessons/dice
  at: 64
  play:
    - say: "After two of the same, you throw again."
      do: throw
      faces: [6, 1]
    - say: "6 take away 1 is 5. You may fly that far too."
      at: 19
      do: stroke
      figure: ball
      target: 19
      length: 5
  then: "That used up both dice."

- picture: popeye/lessons/olivia
  position: {turn: 0}
  at: 23
  play:
    - say: "This is Olivia. She likes to help. Throw!"
      do: throw
      faces: [3, 5]
    - say: "Land among Olivia's flowers, and she carries your ball."
      at: 22
      do: stroke
      figure: ball
      target: 22
      length: 3
    - say: "Let her carry it to the flag!"
      at: 3
      do: place
      target: 3
    - say: "Throw to see where the flag goes"
      do: throw
      faces: [5]
  then: "Two balls are in. But now Brutus guards the flag!"
  then_at: 53

- picture: popeye/lessons/free_fields
  position: {turn: 0}
  at: 66
  play:
    - say: "You can fly over this field, but you cannot stop on it."
      do: throw
      faces: [5, 2]
    - {do: stroke, figure: ball, target: 69, length: 5}
    - say: "This is a good place. Tap the button to stay here."
      at: 69
      do: pass
  then: "You never have to use the second die."

- picture: popeye/lessons/brutus
  position: {turn: 0}
  at: 53
  play:
    - say: "Inside Brutus's chain, no ball may land or move. Throw!"
      do: throw
      faces: [3, 4]
    - say: "Tap Brutus, and send him away."
      do: stroke
      figure: brutus
      target: 26
      length: 3
  then: "The flag is free! You may move Olivia like that too."
  then_at: 33

- picture: popeye/lessons/aim
  at: 33
  play:
    - say: "You still have the 4. Tap the flag!"
      do: stroke
      figure: ball
      target: 33
      length: 4
    - say: "Throw to see where the flag goes"
      do: throw
      faces: [4]
  then: "All three of your balls are in!"
