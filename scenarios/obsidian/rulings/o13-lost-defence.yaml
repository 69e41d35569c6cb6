format: 1
game: obsidian
kind: ruling
title: A defender saves the gate even when it loses
teaches: [OC-4.3, OC-4.4, O13]
prose: Glass Colossus attacks with AT 6. You defend with Wisp, which has HP 1. Does the gate fall too?
board:
  turn: opponent
  phase: attack
  you: {hand: [Wisp]}
  opponent: {field: [Glass Colossus]}
opening: [attack Glass Colossus > gate@3]
solution: [defend with Wisp]
expect: {you: {gates: 5, grave: 1}}
closing: No. A gate falls only when you choose not to defend it, and spare AT goes nowhere.
readings:
  - switches: {lost-defence: gate-falls}
    text: You lose both Wisp and the gate.
    expect: {you: {gates: 4, grave: 1}}
