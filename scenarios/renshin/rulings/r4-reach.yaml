format: 1
game: renshin
kind: ruling
title: Can a Rider attack an enemy at the far end of the field?
teaches: [RS-8.1, RS-8.2, RS-4.8, R4]
prose: >
  Tusk and Rivet Gunner are four and three lanes from Kite. Tusk has a Normal Attack, which is
  Direct damage. The Gunner has Bolt Gun, which is Range damage.
board:
  phase: attack
  you: {field: {1: Tusk, 2: Rivet Gunner}}
  opponent: {field: {5: Kite}}
solution: [attack Tusk > Kite, block, attack Rivet Gunner with Bolt Gun > Kite, block]
expect: {opponent: {has: {name: Kite, damage: 2}}}
closing: Yes, both can. The rulebook asks for adjacency only in teamwork. The designer may well play it otherwise.
readings:
  - switches: {reach: adjacent}
    text: Neither attack reaches.
    solution:
      - {refused: attack Tusk > Kite, rules: [R4]}
      - {refused: attack Rivet Gunner with Bolt Gun > Kite, rules: [R4]}
    expect: {opponent: {has: {name: Kite, damage: 0}}}
  - switches: {reach: direct-adjacent}
    text: The Range attack reaches, and the Direct one does not.
    solution:
      - {refused: attack Tusk > Kite, rules: [RS-4.8, R4]}
      - attack Rivet Gunner with Bolt Gun > Kite
      - block
    expect: {opponent: {has: {name: Kite, damage: 1}}}
