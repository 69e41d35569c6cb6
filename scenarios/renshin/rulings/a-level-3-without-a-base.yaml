format: 1
game: renshin
kind: ruling
title: Can a Level 3 ever take an empty slot?
teaches: [RS-7.5, RS-15.5]
prose: You hold two Level 3 cards and have no Riders. Stray Comet's text says that it needs no base.
board:
  you: {fp: 7, hand: [Kite Gale, Stray Comet]}
solution:
  - {refused: henshin Kite Gale > @3, rules: [RS-7.5, RS-15.5]}
  - henshin Stray Comet > @3
expect: {you: {fp: 3, has: Stray Comet@3}}
closing: Only when a card says so.
