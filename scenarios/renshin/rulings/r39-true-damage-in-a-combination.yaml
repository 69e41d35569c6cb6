format: 1
game: renshin
kind: ruling
title: What happens when True Damage joins an ordinary attack?
teaches: [RS-8.9, RS-15.3, R39]
prose: Otter's Attack 20 combines with Moth Stalker's 1 True Damage. Floe has Defense 40.
board:
  phase: attack
  you: {field: {2: Otter, 3: Moth Stalker}}
  opponent: {field: {3: Floe}}
solution:
  - combine Otter > Floe
  - join Moth Stalker with Needle
  - {refused: counter, rules: [RS-9.15, R39]}
  - block
expect: {opponent: {has: {name: Floe, damage: 1}}}
closing: The parts are settled apart. The Block stops the 20, the True Damage lands, and none of it can be Countered.
