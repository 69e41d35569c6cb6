format: 1
game: renshin
kind: ruling
title: When I level up, do I pay only the difference, and do buffs stay?
teaches: [RS-7.3, RS-7.5, R22]
prose: Kite cost 1 FP, and has +30 Defense this turn. Kite Gale costs 3 and prints Defense 40.
board:
  you: {fp: 3, field: {3: {card: Kite, boost: {defense: 30}}}, hand: [Kite Gale]}
solution: [henshin Kite Gale > @3]
expect: {you: {fp: 0, has: {name: Kite Gale, defense: 70}}}
closing: You pay the full cost. Buffs and a spent action stay with the Rider, and only the top card's text counts.
