format: 1
game: renshin
kind: ruling
title: Does the first player draw and gain a Fierce Point on turn 1?
teaches: [RS-5.8, RS-6.1, RS-6.2, R10]
prose: >
  Both hands are kept, and you go first. Your deck is all Kite, so you can Henshin at once. What
  does the first turn deny you?
start: setup
decks:
  you: {Wren: 1, Open Field: 3, Kite: 20}
solution:
  - keep
  - keep
  - {expect: {you: {hand: 6, fp: 4}}}
  - next
  - henshin Kite > @3
  - next
  - {refused: break shield@3 with Kite, rules: [RS-5.8]}
expect: {opponent: {shields: 5}}
closing: Yes, so you start on six cards and 4 FP. The first turn forbids attacks, and nothing else.
