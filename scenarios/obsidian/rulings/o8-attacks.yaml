format: 1
game: obsidian
kind: ruling
title: Each ready esper attacks once, and only at a gate
teaches: [OC-4.1, OC-4.4, O8]
prose: You have three ready espers. How many attacks is that, and may one go after Wisp instead?
board:
  phase: attack
  you: {field: [Cinder Pup, Ash Hound, Thunder Ram]}
  opponent: {field: [Wisp]}
solution:
  - {refused: attack Thunder Ram > enemy Wisp@1, rules: [OC-4.1, O8]}
  - attack Cinder Pup > gate@1
  - decline
  - {refused: attack Cinder Pup > gate@2, rules: [O8], caption: Cinder Pup is rested now.}
  - {refused: attack Ash Hound > gate@1, rules: [O8], caption: Gate 1 is already face down.}
  - attack Ash Hound > gate@2
  - decline
  - attack Thunder Ram > gate@3
  - decline
expect: {opponent: {gates: 2, has: Wisp}}
closing: Three attacks, one after another, each at a face-up gate. Espers are never the target.
