format: 1
game: renshin
kind: ruling
title: Can a Level 4 go on top of a Level 3?
teaches: [RS-7.5, RS-7.6, R20]
prose: >
  Cinder Wildfire needs a base of Level 2 or lower. Your stack is Cinder Blaze, a Level 3, on top of
  the Level 1 Cinder.
board:
  you: {fp: 4, field: {3: {card: Cinder Blaze, under: [Cinder]}}, hand: [Cinder Wildfire]}
solution: [henshin Cinder Wildfire > @3]
expect: {you: {has: {name: Cinder Wildfire, cards: 3}}}
closing: Yes. The base is still there, lower in the stack.
readings:
  - switches: {high-on-high: forbidden}
    text: The top card itself must be Level 2 or lower, so a Level 3 can rise no further.
    solution: [{refused: henshin Cinder Wildfire > @3, rules: [R20]}]
    expect: {you: {has: Cinder Blaze}}
