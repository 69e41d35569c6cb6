format: 1
game: renshin
kind: ruling
title: Which of two effects goes first?
teaches: [RS-4.6, R55]
prose: >
  Sting takes 1 Stamina from Miser and then gains you 2 FP. Miser drains 2 FP when it is damaged.
  You start with none.
cards:
  Sting: {type: Utility, cost: 0, text: "hurt an enemy 1; gain 2 FP"}
  Miser: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when damaged: drain 2 FP"}
board: {you: {fp: 0, hand: [Sting]}, opponent: {field: {3: Miser}}}
solution: [play Sting]
expect: {you: {fp: 0}, cited: [R55]}
closing: By default the older one, to its end. You gain the 2 FP first, and Miser then drains them.
