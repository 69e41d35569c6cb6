format: 1
game: obsidian
kind: ruling
title: An esper on the battlefield cannot defend
teaches: [OC-4.2, O9]
prose: >
  Wisp attacks your gate. Your Glass Colossus has HP 9 and stands ready on the battlefield, but
  your hand is empty. Can it step in?
board:
  turn: opponent
  phase: attack
  you: {field: [Glass Colossus]}
  opponent: {field: [Wisp]}
opening: [attack Wisp > gate@3]
solution:
  - {refused: defend with Glass Colossus@1, rules: [OC-4.2, O9]}
  - decline
expect: {you: {gates: 4}}
closing: No. Defenders come from the hand, so the gate falls.
