format: 1
game: renshin
kind: ruling
title: Must a skill say “Assist” to be one?
teaches: [RS-9.16, R59]
prose: Tusk attacks your Kite. Hoarfrost, on Kite's neighbour, freezes an enemy and does not mention Assists.
board:
  turn: opponent
  phase: attack
  you: {field: {2: Floe Glacier, 3: Kite}}
  opponent: {field: {3: Tusk}}
solution: [attack Tusk > Kite, use Floe Glacier with Hoarfrost, block]
expect: {opponent: {has: {name: Tusk, stunned: true}}}
closing: Not by default. It only has to be aimed at an adjacent attacker, or at the ally under attack.
