format: 1
game: renshin
kind: ruling
title: I Counter with 3 True Damage. Is that 30 Stamina?
teaches: [RS-9.15, RS-9.13, R39]
prose: A Level 4 with Attack 20 attacks Moth Empress, also Level 4. She Counters with Lights Out.
cards:
  Old Master: {level: 4, attack: 20, defense: 60, speed: 20, stamina: 4}
board:
  turn: opponent
  phase: attack
  you: {fp: 5, field: {3: Moth Empress}}
  opponent: {field: {3: Old Master}}
opening: [attack Old Master > Moth Empress]
solution: [counter with Lights Out]
expect: {opponent: {has: {name: Old Master, damage: 1}}}
closing: No. The 30 is only compared with the 20. The winner deals the Level difference, here the minimum of 1.
