format: 1
game: renshin
kind: ruling
title: Can I Counter with a skill, or together with a neighbour?
teaches: [RS-9.12, RS-9.13, R36]
prose: Tusk attacks Rivet Gunner, and both have Attack 40. The Gunner's Bolt Gun deals 50 for 1 FP.
board:
  turn: opponent
  phase: attack
  you: {fp: 2, field: {2: Kite, 3: Rivet Gunner}}
  opponent: {field: {3: Tusk}}
opening: [attack Tusk > Rivet Gunner]
solution:
  - {refused: counter with Kite, rules: [RS-9.12]}
  - counter with Bolt Gun
expect:
  you: {fp: 0, has: {name: Rivet Gunner, damage: 0}}
  opponent: {has: {name: Tusk, damage: 1}}
closing: With a skill or Finisher, yes, for 1 FP on top of its cost. The target always Counters alone.
