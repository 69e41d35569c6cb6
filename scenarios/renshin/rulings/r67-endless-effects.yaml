format: 1
game: renshin
kind: ruling
title: What if effects trigger each other for ever?
teaches: [RS-4.6, R67]
prose: Whenever Loop is damaged, it heals and then hurts itself again.
cards:
  Sting: {type: Utility, cost: 0, text: "hurt an enemy 1"}
  Loop: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when damaged: heal self 1; hurt self 1"}
board: {you: {hand: [Sting]}, opponent: {field: {3: Loop}}}
solution: [play Sting]
expect: {to-move: you, cited: [R67]}
closing: The rulebook does not cover it. The tutor stops after 50 triggers, and play goes on.
