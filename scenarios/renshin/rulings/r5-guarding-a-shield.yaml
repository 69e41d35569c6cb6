format: 1
game: renshin
kind: ruling
title: When is a shield open to attack?
teaches: [RS-8.5, RS-8.7, R5]
prose: >
  The only enemy is a Level 0 in lane 1. Kite faces it, and would like the shield in lane 3.
  Cinder stands in lane 4, with nobody opposite.
board:
  phase: attack
  you: {field: {1: Kite, 4: Cinder}}
  opponent: {field: {1: Floe Cub}}
solution:
  - {refused: break shield@1 with Kite, rules: [RS-8.5], caption: Even a Level 0 guards its lane.}
  - break shield@3 with Kite
  - break shield@4 with Cinder
expect: {opponent: {shields: 3}}
closing: A shield is open when the enemy slot in its own lane is empty. The attacker may stand anywhere.
readings:
  - switches: {shield-guard: same-lane}
    text: The attacker must also stand in that lane, so only Cinder breaks one.
    solution:
      - {refused: break shield@3 with Kite, rules: [R5]}
      - break shield@4 with Cinder
    expect: {opponent: {shields: 4}}
  - switches: {shield-guard: any-rider}
    text: One Rider anywhere guards all five.
    solution:
      - {refused: break shield@3 with Kite, rules: [R5]}
      - {refused: break shield@4 with Cinder, rules: [R5]}
    expect: {opponent: {shields: 5}}
