format: 1
game: obsidian
kind: ruling
title: The fifth gate wins the game at once
teaches: [OC-4.4, OC-6.1]
prose: The opponent has one gate and one defender left. You have two attackers. Is there anything more to do after the gate falls?
switches: {lost-defence: gate-safe}
board:
  phase: attack
  you: {field: [Thunder Ram, Wisp]}
  opponent: {gates: [5], hand: [Cinder Pup]}
solution:
  - attack Thunder Ram > gate@5
  - defend with Cinder Pup
  - attack Wisp > gate@5
  - decline
expect: {winner: you}
closing: No. The game is yours the moment the last gate is destroyed.
