format: 1
game: obsidian
kind: lesson
title: The last card
prose: >-
  Your deck is empty. With too few cards you draw what is left, and we read no loss into that. But
  nothing new is coming, so each card must do the right job. Ash Hound is attacking one of your two
  gates, and the opponent has a single gate and no cards in hand or deck.
teaches: [OC-2.2, O16]
board:
  turn: opponent
  phase: attack
  you:
    hand: [Cinder Pup]
    sacrifices: {ready: 1}
    gates: [1, 2]
    deck: 0
  opponent:
    field: {1: Ash Hound}
    gates: [3]
    deck: 0
opening:
  - attack Ash Hound > @1
goal:
  text: Win on your next turn, with no cards to draw.
  turns: 2
  reach: {winner: you}
solution:
  - move: decline
    caption: One gate is enough to live on. You had nothing to draw, and your turn goes ahead.
  - next
  - summon Cinder Pup
  - next
  - attack Cinder Pup > @3
hint: Cinder Pup is the last card that you will ever hold. Is it a defender, or an attacker?
mistakes:
  - move: defend
    say: Cinder Pup fell, and with an empty deck you have no esper left to win with.
  - move: sacrifice
    say: That was your last esper, and you could already pay for it.
closing: Two cards a turn empties a deck quickly. When yours runs low, count what is left to win with.
