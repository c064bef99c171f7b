# The lesson of Můj vláček. The learner has seat 0. Squares are numbered as in boards/vlacek.yaml.

- teaches: [vlacek/lesson_six]
  picture: vlacek/steps/needs_six
  position: {trains: [{waiting: true}, null, {square: 27}, null], turn: 0}
  at: 1
  play:
    - say: "Your train needs a 6 to set off."
      tap: "Tap the die!"
      do: throw
      faces: [2]
    - say: "No 6 yet. You have three tries."
      picture: vlacek/steps/three_tries
      do: throw
      faces: [6]
  then: "A 6! Your train is on its way."
  then_picture: vlacek/steps/off_with_six

- teaches: [vlacek/lesson_button]
  picture: vlacek/steps/drive
  position: {turn: 0}
  at: 4
  play:
    - say: "Your train drives as far as the die shows. Throw!"
      do: throw
      faces: [3]
    - say: "A button! You may throw again."
      picture: vlacek/steps/button
      do: throw
      faces: [1]
  then: "A button gives you an extra throw."

- teaches: [vlacek/lesson_signal]
  picture: vlacek/steps/signal_ahead
  position: {turn: 0}
  at: 7
  play:
    - say: "Here comes a signal. Throw!"
      do: throw
      faces: [2]
    - {do: throw, faces: [1]}
    - say: "Red! Only a 2, 4 or 6 turns it green."
      picture: vlacek/steps/even_for_green
      do: throw
      faces: [4]
    - say: "Green! Throw again and drive."
      picture: vlacek/steps/green
      do: throw
      faces: [2]
  then: "You are past the signal."
  then_picture: vlacek/steps/past_the_signal

- teaches: [vlacek/lesson_bike]
  picture: vlacek/steps/bike_ahead
  keep_clear: [9, 37, 38, 17]
  position: {turn: 0}
  at: 9
  play:
    - say: "A train that stops here may take the short cut."
      do: throw
      faces: [5]
    - say: "Take the cycle path."
      tap: "Tap where the hand points."
      picture: vlacek/bike
      at: 19
      do: drive
      by_bike: true
  then: "What a short cut!"
  then_picture: vlacek/lesson_bike

- teaches: [vlacek/lesson_doksy]
  picture: vlacek/steps/lake_ahead
  keep_clear: [23, 39, 40, 41, 42, 43, 44, 26]
  position: {turn: 0}
  at: 23
  play:
    - say: "Here comes the lake. Throw!"
      do: throw
      faces: [4]
    - {do: throw, faces: [1]}
    - {do: throw, faces: [2]}
    - say: "A train that stops here goes the long way, through the lake."
      picture: vlacek/lesson_doksy
      do: throw
      faces: [6]
  then: "Splash! That took longer."
  then_picture: vlacek/doksy
  then_at: 26

- teaches: [vlacek/lesson_duel]
  picture: vlacek/steps/duel
  keep_clear: [27, 28, 29, 30]
  position: {turn: 0}
  at: 31
  play:
    - say: "Two trains on one square play paper, scissors, stone."
      do: throw
      faces: [6]
    - say: "Scissors cut paper."
      tap: "Tap the scissors!"
      picture: vlacek/steps/scissors
      do: show
      hand: scissors
    - {do: show, hand: paper}
  then: "You won! The other train had to back up."
  then_picture: vlacek/steps/duel_won
  then_at: 29

- teaches: [vlacek/lesson_brake]
  picture: vlacek/steps/brake_ahead
  position: {turn: 0}
  at: 32
  play:
    - say: "Stop on this brake, and you miss a turn."
      do: throw
      faces: [1]
    - {do: throw, faces: [1]}
    - {do: pass}
    - {do: throw, faces: [3]}
  then: "You had to wait, so the other train drove twice."
  then_picture: vlacek/steps/waited

- teaches: [vlacek/lesson_aim]
  picture: vlacek/steps/turntable_ahead
  position: {turn: 0}
  at: 36
  play:
    - say: "Drive to this turntable, and back home."
      do: throw
      faces: [5]
  then: "You have turned round. The first train home wins."
  then_picture: vlacek/steps/turned_round
  then_at: 35

- teaches: [vlacek/lesson_home]
  picture: vlacek/steps/home_ahead
  position: {trains: [{square: 3, homeward: true}, null, {square: 12, homeward: true}, null], turn: 0}
  at: 3
  play:
    - say: "Let us skip ahead. You are nearly home. Throw!"
      do: throw
      faces: [5]
    - {do: throw, faces: [1]}
    - say: "That was too many. You need the exact number."
      picture: vlacek/steps/exact
      at: 2
      do: throw
      faces: [2]
  then: "Your train is the first one home!"
  then_picture: vlacek/steps/first_home
  then_at: 0
