format: 1
game: renshin
kind: ruling
title: How far can a Rider move, and can it still attack?
teaches: [RS-7.2, RS-14.2, R6]
prose: >
  Kite wants to cross from lane 1 to lane 5, where Otter stands, and then attack. Cairn, in lane 3,
  is rooted.
board:
  you: {fp: 1, field: {1: Kite, 3: {card: Cairn, status: rooted}, 5: Otter}}
solution:
  - {refused: move Kite > @3, rules: [RS-14.2, R6], caption: A swap would move the rooted Cairn.}
  - move Kite > @5
  - next
  - break shield@5 with Kite
expect: {you: {has: [Kite@5, Otter@1], fp: 0}, opponent: {shields: 4}}
closing: Moving is free in your Jingle Phase. It covers any distance, may swap two Riders, and leaves the action unspent.
