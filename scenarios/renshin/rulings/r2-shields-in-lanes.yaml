format: 1
game: renshin
kind: ruling
title: Can I reach the last shield through another lane?
teaches: [RS-8.5, R2]
prose: >
  One shield is left, in lane 2, and Cairn stands in front of it. Nobody stands opposite Kite.
board:
  phase: attack
  you: {field: {3: Kite}}
  opponent: {field: {2: Cairn}, shields: [2]}
solution:
  - {refused: break shield with Kite, rules: [RS-8.5, R2]}
expect: {opponent: {shields: 1}}
closing: No. Each shield keeps its own lane for the whole game, so Cairn has to go first.
readings:
  - switches: {board: three-slots}
    text: The shields are one pile, open to any Rider with nobody opposite. Kite breaks the last.
    solution: [break shield with Kite]
    expect: {opponent: {shields: 0}}
