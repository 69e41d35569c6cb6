format: 1
game: obsidian
kind: ruling
title: Effects resolve in the order they arose
teaches: [OC-4.3, O21]
prose: >
  Duelling Mantis readies itself when it wins a battle. Mire Wraith destroys the attacker when it is
  destroyed. The Mantis beats the Wraith.
board:
  phase: attack
  you: {field: [Duelling Mantis]}
  opponent: {hand: [Mire Wraith]}
solution:
  - attack Duelling Mantis > gate@1
  - {move: defend with Mire Wraith, caption: 'The Mantis is readied first, and then destroyed.'}
expect: {you: {espers: 0}, cited: [O21]}
closing: The rulebook gives no order, so the tutor takes them one at a time, oldest first.
