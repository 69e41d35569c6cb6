format: 1
game: renshin
kind: ruling
title: Is there room for a fourth Rider?
teaches: [RS-7.3, RS-7.4, R1]
prose: >
  The rulebook speaks of empty slots and never counts them. This is the tutor's largest guess.
  You have three Riders out, and Kite in hand.
board:
  you: {field: {1: Cinder, 2: Otter, 3: Cairn}, hand: [Kite]}
solution: [henshin Kite > @4]
expect: {you: {riders: 4, fp: 2}}
closing: Yes. A Rider can stand in front of a shield, and there are five shields, so the tutor plays five lanes.
readings:
  - switches: {board: three-slots}
    text: Three Riders fill the field, and Kite stays in your hand.
    solution: [{refused: henshin Kite > @4, rules: [RS-7.4]}]
    expect: {you: {riders: 3, hand: 1}}
