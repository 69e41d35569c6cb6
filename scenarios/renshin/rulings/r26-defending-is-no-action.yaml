format: 1
game: renshin
kind: ruling
title: Can one Rider defend twice in a turn?
teaches: [RS-8.6, RS-9.4, R26]
prose: Kite and Cinder, each with Attack 30, go for Floe Drift one after the other. He has Defense 30.
board:
  phase: attack
  you: {field: {2: Kite, 3: Cinder}}
  opponent: {field: {3: Floe Drift}}
solution:
  - attack Kite > Floe Drift
  - block
  - {refused: attack Kite > Floe Drift, rules: [RS-8.6], caption: Kite has had her action.}
  - attack Cinder > Floe Drift
  - block
expect: {opponent: {has: {name: Floe Drift, damage: 0}}}
closing: Yes, as often as it is attacked. The limit of one action is on the turn player's Riders.
