format: 1
game: renshin
kind: lesson
title: Break a shield
prose: >-
  A Maiden starts behind five face-down **shields**, which this tutor lays out one to a lane, and
  all five must go before you can reach her. Breaking one costs 1 **Fierce Point** (FP), the energy
  that pays for nearly everything. You have exactly one to spend.
teaches: [RS-8.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {3: Tusk}
    maiden: Wren
  opponent:
    fp: 0
    maiden: Isolde
allow: [break]
goal:
  text: Break any shield.
  reach:
    opponent: {shields: 4}
solution:
  - {refused: capture with Tusk, rules: [RS-12.1]}
  - break shield@3 with Tusk
hint: No enemy Rider stands in front of the shields, so we let Tusk pick any of the five.
closing: >-
  One down, four to go. A broken shield goes into its owner's hand, so every hit also gives them a
  card.
