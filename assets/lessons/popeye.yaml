# The lesson of Popeye: Schlagkräftig! The learner has seat 0. A field's number is 9 × row + column, from 0.

- teaches: [popeye/lessons/tee]
  picture: popeye/steps/to_the_flag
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
    - say: "This is your ball. It wants to get to the flag."
      tap: "Tap the dice!"
      do: throw
      faces: [3, 1]
    - say: "Fly three squares."
      tap: "Tap where the hand points."
      picture: popeye/steps/fly_three
      at: 67
      do: stroke
      figure: ball
      target: 67
      length: 3
  then: "A ball flies straight, exactly as far as a die shows."

- teaches: [popeye/lessons/aim]
  picture: popeye/steps/one_to_the_flag
  at: 58
  play:
    - say: "The other die shows a 1."
      tap: "Tap the flag!"
      do: stroke
      figure: ball
      target: 58
      length: 1
  then: "It is in! Three balls win the game."
  then_picture: popeye/holed

- teaches: [popeye/lessons/flag]
  picture: popeye/flag_moves
  at: 58
  play:
    - say: "Now the flag moves. Throw to see where it goes."
      do: throw
      faces: [4]
  then: "You threw a 4, so the flag is on the 4."
  then_picture: popeye/steps/flag_on_four
  then_at: 40

- teaches: [popeye/lessons/flag]
  picture: popeye/ball
  position: {turn: 0}
  at: 64
  play:
    - say: "Here is your second ball. Throw!"
      do: throw
      faces: [2, 2]
  then: "Two of the same! That moves the flag too."
  then_picture: popeye/doubles/2
  then_at: 3

- teaches: [popeye/lessons/dice]
  picture: common/throw
  at: 64
  play:
    - say: "After two of the same, you throw again."
      do: throw
      faces: [3, 1]
    - say: "Three take away one is two. Fly two squares!"
      picture: popeye/steps/take_one_away
      at: 46
      do: stroke
      figure: ball
      target: 46
      length: 2
  then: "That used up both dice."
  then_picture: popeye/steps/both_dice

- teaches: [popeye/lessons/olivia]
  picture: popeye/olivia
  position: {turn: 0}
  at: 23
  play:
    - say: "Olivia helps on her coaster, the sunny one. Throw!"
      do: throw
      faces: [4, 3]
    - say: "First fly four squares."
      picture: popeye/steps/fly_four
      at: 10
      do: stroke
      figure: ball
      target: 10
      length: 4
    - say: "Land on Olivia's coaster, and she carries your ball."
      picture: popeye/steps/olivias_coaster
      at: 13
      do: stroke
      figure: ball
      target: 13
      length: 3
    - say: "Let her carry it to the flag!"
      picture: popeye/steps/carried
      at: 3
      do: place
      target: 3
    - say: "Throw to see where the flag goes"
      picture: popeye/flag_moves
      do: throw
      faces: [5]
  then: "Two balls are in. But now Brutus guards the flag!"
  then_picture: popeye/steps/flag_guarded
  then_at: 53

- teaches: [popeye/lessons/free_fields]
  picture: popeye/steps/fly_over
  position: {turn: 0}
  at: 66
  play:
    - say: "You can fly over this square, but you cannot stop on it."
      do: throw
      faces: [5, 2]
    - {do: stroke, figure: ball, target: 69, length: 5}
    - say: "This is a good place."
      tap: "Tap the button to end your turn."
      picture: popeye/end_turn
      at: 69
      do: pass
  then: "You never have to use the other die."
  then_picture: popeye/steps/die_unused

- teaches: [popeye/lessons/brutus, popeye/lessons/stroke]
  picture: popeye/barred
  position: {turn: 0}
  at: 53
  play:
    - say: "On Brutus's coaster, no ball may land or move. Throw!"
      do: throw
      faces: [3, 4]
    - say: "Send Brutus away."
      tap: "Tap him!"
      picture: popeye/steps/brutus_away
      do: stroke
      figure: brutus
      target: 26
      length: 3
  then: "The flag is free! You may move Olivia like that too."
  then_picture: popeye/steps/flag_free
  then_at: 33

- teaches: [popeye/lessons/aim]
  picture: popeye/steps/four_to_the_flag
  at: 33
  play:
    - say: "You still have the 4."
      tap: "Tap the flag!"
      do: stroke
      figure: ball
      target: 33
      length: 4
    - {do: throw, faces: [4], by_itself: true}
  then: "All three of your balls are in!"
  then_picture: popeye/steps/all_in
