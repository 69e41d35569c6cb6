format: 1
game: renshin
kind: ruling
title: Can my Maiden use her Passive on the opponent's turn?
teaches: [RS-13.1]
prose: Tusk attacks Kite with Attack 40. Tamsin's Rally gives an ally +20 Attack, and Kite has 30.
board:
  turn: opponent
  phase: attack
  you: {field: {3: Kite}, maiden: Tamsin}
  opponent: {field: {3: Tusk}}
opening: [attack Tusk > Kite]
solution:
  - use Tamsin with Rally
  - {refused: use Tamsin with Rally, rules: [RS-13.1]}
  - counter
expect: {opponent: {has: {name: Tusk, damage: 1}}}
closing: Yes, at any time, but only once.
