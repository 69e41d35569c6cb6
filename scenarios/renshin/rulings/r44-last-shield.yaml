format: 1
game: renshin
kind: ruling
title: Can I break the fifth shield and capture in the same turn?
teaches: [RS-12.2, R44]
prose: The opponent has one shield, no Riders, and a Maiden with no Active. You have two attackers.
board:
  phase: attack
  you: {field: {2: Cinder, 3: Kite}}
  opponent: {shields: [3], maiden: Wren}
solution: [break shield@3 with Kite]
expect: {winner: none, turn: opponent, opponent: {shields: 0}}
closing: No. The fifth shield always ends your turn, so the opponent has one turn to find a guard.
readings:
  - switches: {last-shield: ends-turn-if-triggered}
    text: The turn ends only if the Maiden uses her Active. She has none, so Cinder captures her.
    solution: [break shield@3 with Kite, capture with Cinder]
    expect: {winner: you}
