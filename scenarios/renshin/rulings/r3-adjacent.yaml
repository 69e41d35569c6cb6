format: 1
game: renshin
kind: ruling
title: Which Riders count as adjacent?
teaches: [RS-8.8, RS-9.6, R3]
prose: >
  Floe is in lane 2. You have Riders in lanes 1, 3 and 4, and want to combine on him. His ally
  Cairn is in lane 4, across a gap.
board:
  phase: attack
  you: {field: {1: Kite, 3: Cinder, 4: Tusk}}
  opponent: {field: {2: Floe, 4: Cairn}}
solution:
  - combine Kite > Floe
  - {refused: join Tusk, rules: [RS-8.8, R3], caption: Tusk is two lanes from Floe.}
  - join Cinder
  - {refused: block with Cairn, rules: [RS-9.6, R3], caption: The empty lane 3 keeps Cairn out.}
  - block
expect: {opponent: {has: {name: Floe, damage: 1}}}
closing: An enemy is adjacent when it is opposite or diagonal. An ally must be in the very next slot.
