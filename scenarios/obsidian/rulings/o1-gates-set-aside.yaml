format: 1
game: obsidian
kind: ruling
title: Gates are set out before the shuffle
teaches: [OC-1.2, OC-1.3, O1]
prose: >
  The rulebook puts gates in the deck, yet has five of them in play from the start. Here they are
  taken out first. This deck has five gates and twelve espers: all five gates stand, and only
  espers are drawn.
start: setup
decks:
  you: {Ember Gate: 5, Wisp: 12}
solution:
  - expect: {you: {gates: 5, hand: 9, deck: 3}, opponent: {gates: 5, hand: 7}}
  - move: sacrifice Wisp
    caption: Every card in your hand is a Wisp. No gate was shuffled in.
expect: {you: {gates: 5, hand: 8}}
closing: Five gates go face up first. Then you shuffle the rest and draw seven.
