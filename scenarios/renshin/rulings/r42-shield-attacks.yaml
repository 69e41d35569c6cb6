format: 1
game: renshin
kind: ruling
title: Can a neighbour Block an attack on my shield?
teaches: [RS-8.5, RS-5.5, R42]
prose: Otter, with Attack 20, goes for your open shield in lane 3. Floe stands in lane 2, with Defense 40.
board:
  turn: opponent
  phase: attack
  you: {field: {2: Floe}, hand: [Bin Lid]}
  opponent: {field: {3: Otter}}
opening: [break shield@3 with Otter]
solution:
  - {refused: block, rules: [RS-8.5, R42], now: true}
  - pass
expect: {you: {shields: 4, hand: 2}}
closing: No. Nothing is compared, and the shield breaks. Only a Utility, the Maiden or a special summon can answer.
