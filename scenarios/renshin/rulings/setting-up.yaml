format: 1
game: renshin
kind: ruling
title: How is a game set up?
teaches: [RS-5.1, RS-5.2, RS-5.3, RS-5.4, RS-5.5, RS-5.6, RS-5.7]
prose: Each player brings 40 cards, a Maiden and three Realities. The log shows each step of the deal.
start: setup
solution:
  - expect:
      you: {shields: 5, hand: 5, deck: 30, fp: 3}
      opponent: {shields: 5, hand: 5, deck: 30, fp: 3}
  - keep
  - keep
expect: {turn: you, phase: draw}
closing: Maidens, then the second player's Reality, then five shields, five cards and 3 FP each.
