format: 1
game: obsidian
kind: ruling
title: An Ultimate costs a sacrifice card for good
teaches: [OC-5.1]
prose: You have one sacrifice card and two espers with Ultimates. How far does that card go?
board:
  phase: attack
  you: {field: [Storm Herald, Deep Leviathan], sacrifices: 1}
solution:
  - use Storm Herald
  - {refused: use Deep Leviathan, rules: [OC-5.1], caption: The Sacrifice zone is now empty.}
expect: {you: {sacrifices: 0, grave: 1, has: {name: Storm Herald, at: 6}}}
closing: It pays for one Ultimate. The card is discarded, not rested, so it does not come back.
