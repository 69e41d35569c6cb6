format: 1
game: renshin
kind: lesson
title: Lay out the table
prose: >-
  Put your Maiden in her Shrine and your shuffled Realities face down. Whoever goes second turns one
  up. Shuffle your deck, lay five cards face down as shields, draw five, and count 3 Fierce Points.
  The rulebook draws no field, so we put one slot in front of each shield.
teaches: [RS-5.1, RS-5.2, RS-5.3, RS-5.4, RS-5.5, RS-5.7]
start: setup
seed: 16
decks:
  you: Wildfire Rush
  opponent: Long Winter
allow: [keep, henshin Kite]
goal:
  text: Keep your hand, then put Kite in front of your middle shield.
  reach:
    you: {has: Kite@3}
solution:
  - move: keep
    caption: >-
      At a real table the Maiden goes behind her shields.
      We keep the discards, called the Singularity, face up beside the deck.
  - move: next
    caption: The slots are the row nearest your opponent. We number them from the left.
  - henshin Kite > @3
hint: The hand is a good one. The middle shield is the third from either end.
mistakes:
  - move: henshin Kite
    say: That slot is in front of another shield. The middle one is in lane 3.
closing: >-
  Maiden, Realities, deck, shields, hand, Fierce Points: that is the whole set-up.
  [Print a playmat](?page=print&game=renshin&what=mat) with each place marked.
