format: 1
game: obsidian
kind: ruling
title: Two copies of a bonus add up
teaches: [OC-5.2, O24]
prose: You play Battle Cry twice on an esper with AT 1.
board:
  phase: attack
  you: {field: [{name: Squire, at: 1, hp: 1}], hand: [Battle Cry, Battle Cry], sacrifices: 2}
solution: [play Battle Cry, play Battle Cry]
expect: {you: {has: {name: Squire, at: 7}}, cited: [O24]}
closing: By default both count, for AT 1 + 3 + 3.
