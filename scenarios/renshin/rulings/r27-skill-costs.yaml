format: 1
game: renshin
kind: ruling
title: Can a Rider pay its last Stamina for a skill?
teaches: [RS-4.7, RS-8.3, R27]
prose: >
  Ember Toss costs 1 FP and 1 Stamina. The Cinder Flare in lane 1 has one Stamina left, and the one
  in lane 3 has two.
board:
  phase: attack
  you: {field: {1: {card: Cinder Flare, damage: 1}, 3: Cinder Flare}}
  opponent: {field: {2: Floe}}
solution:
  - {refused: attack @1 with Ember Toss > Floe, rules: [RS-4.7, R27]}
  - attack @3 with Ember Toss > Floe
  - block
expect:
  you: {fp: 2, has: {lane: 3, stamina: 1}}
  opponent: {has: {name: Floe, damage: 1}}
closing: No. A skill costs exactly what it prints, paid as it is declared, and its damage takes the place of Attack.
