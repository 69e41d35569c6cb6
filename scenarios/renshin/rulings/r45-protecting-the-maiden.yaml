format: 1
game: renshin
kind: ruling
title: Does a Rider off to one side protect the Maiden?
teaches: [RS-12.3, R45]
prose: The shields are gone. The only enemy is a Level 0 in lane 1, and Kite is in lane 3.
board:
  phase: attack
  you: {field: {3: Kite}}
  opponent: {shields: 0, field: {1: Floe Cub}}
solution:
  - {refused: capture with Kite, rules: [RS-12.3, R45]}
expect: {winner: none}
closing: Yes. The Maiden has no lane, so every Rider protects her, and you must clear the field.
readings:
  - switches: {maiden-guard: centre-lane}
    text: Only a Rider in the centre lane protects her. Kite captures.
    solution: [capture with Kite]
    expect: {winner: you}
