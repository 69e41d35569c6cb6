format: 1
game: obsidian
kind: ruling
title: A new sacrifice card pays at once
teaches: [OC-2.3, OC-2.4, OC-3.1, O3]
prose: >
  It is turn 1 and your Sacrifice zone is empty. You place a card there. Can it pay for Wisp,
  which costs 1, in the same turn?
board:
  turn-number: 1
  you: {hand: [Wisp, Glass Colossus]}
solution:
  - sacrifice Glass Colossus
  - move: summon Wisp
    caption: The card you have just placed rests to pay.
expect: {you: {has: Wisp, sacrifices: 1, ready-sacrifices: 0}}
closing: Yes. The new card pays once this turn, and is then rested until your next.
readings:
  - switches: {fresh-sacrifice: waits}
    text: The new card comes in rested, so nothing that has a cost can be summoned on turn 1.
    solution:
      - sacrifice Glass Colossus
      - {refused: summon Wisp, rules: [OC-2.4, O3]}
    expect: {you: {espers: 0, sacrifices: 1}}
