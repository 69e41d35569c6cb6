format: 1
game: renshin
kind: ruling
title: Can a Rider Henshin twice and attack in the turn it arrives?
teaches: [RS-7.1, RS-7.3, RS-7.5, R17]
prose: >
  You have 4 FP. Kite costs 1, Kite Gale 3 and an attack 1, so you also give up Floe, who is a stack
  of two cards.
board:
  you: {fp: 4, field: {1: {card: Floe, under: [Floe Drift]}}, hand: [Kite, Kite Gale]}
solution:
  - henshin Kite > @3
  - henshin Kite Gale > @3
  - {move: sacrifice Floe, caption: The whole stack goes for 1 FP.}
  - next
  - break shield@3 with Kite Gale
expect: {you: {fp: 0, singularity: 2}, opponent: {shields: 4}}
closing: Yes. Do as much as you can pay for, in any order. A new Rider may attack at once.
