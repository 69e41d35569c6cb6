format: 1
game: obsidian
kind: ruling
title: Espers ready at the start of their owner's turn
teaches: [OC-4.1, O5]
prose: >
  Attacking rests an esper, and the rulebook never says when it stands up again. Can Wisp attack
  on two turns running?
board:
  phase: attack
  you: {field: [Wisp]}
solution:
  - attack Wisp > gate@1
  - decline
  - end
  - expect: {you: {has: {name: Wisp, rested: true}}}
  - move: end
    caption: Wisp stayed rested through the opponent's turn. It readies as yours begins.
  - next
  - next
  - attack Wisp > gate@2
  - decline
expect: {opponent: {gates: 3}}
closing: Yes. Espers ready when your sacrifice cards do.
