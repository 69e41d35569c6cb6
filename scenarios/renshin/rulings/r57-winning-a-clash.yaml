format: 1
game: renshin
kind: ruling
title: Is a Block that holds a won clash?
teaches: [RS-4.6, R57]
prose: Champ gains 2 FP when it wins a clash. Two weak Riders attack it.
cards:
  Champ: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when it wins a clash: gain 2 FP"}
  Page: {level: 1, attack: 10, defense: 10, speed: 10, stamina: 3}
board: {turn: opponent, phase: attack, you: {fp: 1, field: {3: Champ}}, opponent: {field: {2: Page, 3: Page}}}
solution:
  - attack Page@2 > Champ
  - block
  - {expect: {you: {fp: 1}}}
  - attack Page@3 > Champ
  - counter
expect: {you: {fp: 2}}
closing: Not by default. A defender wins a clash only with a Counter.
