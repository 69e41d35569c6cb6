format: 1
game: renshin
kind: ruling
title: Who is hurt when a Counter ties?
teaches: [RS-9.12, RS-9.14]
prose: Kite, a Level 1, attacks the Level 2 Floe. Both have Attack 30.
board:
  phase: attack
  you: {field: {3: Kite}}
  opponent: {field: {3: Floe}}
solution: [attack Kite > Floe, counter]
expect:
  you: {has: {name: Kite, damage: 1}}
  opponent: {fp: 2, has: {name: Floe, damage: 1}}
closing: Both, by 1 Stamina each, whatever their Levels.
