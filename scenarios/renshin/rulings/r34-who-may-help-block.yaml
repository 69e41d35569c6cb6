format: 1
game: renshin
kind: ruling
title: Can a Rider that was attacked earlier help to Block?
teaches: [RS-9.6, RS-9.7, R34]
prose: Cairn has already been attacked this turn. Now Tusk goes for Kite, who stands between Cairn and a stunned Otter.
board:
  turn: opponent
  phase: attack
  you: {field: {2: Cairn, 3: Kite, 4: {card: Otter, status: stunned}}}
  opponent: {field: {2: Cinder, 3: Tusk}}
opening: [attack Cinder > Cairn, block, attack Tusk > Kite]
solution:
  - {refused: block with Cairn, rules: [RS-9.6, R34]}
  - block with Otter
expect: {you: {has: {name: Kite, damage: 0}}}
closing: No, not for the rest of that turn. A stunned or rooted neighbour can help, and it is free.
