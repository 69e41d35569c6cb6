format: 1
game: obsidian
kind: ruling
title: An attack ends if its esper leaves
teaches: [OC-4.1, O28]
prose: Mayfly returns to your hand when it attacks.
board:
  phase: attack
  you: {field: [{name: Mayfly, at: 5, hp: 1, effect: "when it attacks: return self to hand"}]}
solution: [attack Mayfly > gate@1]
expect: {opponent: {gates: 5}, to-move: you, cited: [O28]}
closing: By default the gate stands, and the opponent need not defend.
