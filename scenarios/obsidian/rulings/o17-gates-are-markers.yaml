format: 1
game: obsidian
kind: ruling
title: Even AT 0 destroys an undefended gate
teaches: [OC-4.4, O17]
prose: An esper with AT 0 attacks, and nobody defends. Is that enough? Does the gate give its owner a card?
cards:
  Dust Mote: {cost: 1, at: 0, hp: 1, symbol: Dusk}
board:
  phase: attack
  you: {field: [Dust Mote]}
solution:
  - attack Dust Mote > gate@4
  - decline
expect: {opponent: {gates: 4, hand: 0, grave: 0}}
closing: A gate has no numbers to beat. It turns face down and gives nothing, unless its own text says so.
