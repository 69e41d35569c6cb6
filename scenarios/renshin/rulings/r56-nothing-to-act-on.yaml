format: 1
game: renshin
kind: ruling
title: May I play a Utility that has nothing to act on?
teaches: [RS-13.5, R56]
prose: The opponent has no Rider. Sting starts by hurting an enemy, and Feint does that second.
cards:
  Sting: {type: Utility, cost: 0, text: "hurt an enemy 1; gain 2 FP"}
  Feint: {type: Utility, cost: 0, text: "gain 2 FP; hurt an enemy 1"}
board: {you: {fp: 0, hand: [Sting, Feint]}}
solution: [{refused: play Sting, rules: [R56]}, play Feint]
expect: {you: {fp: 2}}
closing: By default not if its first step would do nothing. A later step that does nothing is passed over.
