format: 1
game: renshin
kind: ruling
title: Does a Dodge work when the Speeds are equal?
teaches: [RS-9.9, RS-9.10, RS-9.11, RS-15.1]
prose: Kite has Speed 30. Cinder Blaze attacks her at Speed 30, and then Jolt at Speed 40.
board:
  turn: opponent
  phase: attack
  you: {fp: 2, field: {3: Kite}}
  opponent: {field: {2: Jolt, 3: Cinder Blaze}}
solution:
  - attack Cinder Blaze > Kite
  - dodge
  - {expect: {you: {fp: 1, has: {name: Kite, damage: 0}}}}
  - attack Jolt > Kite
  - dodge
expect: {you: {fp: 0, has: {name: Kite, damage: 1}}}
closing: Yes. Only a slower Rider is hit, and the Fierce Point is spent either way.
