format: 1
game: renshin
kind: ruling
title: Can the attacker play a Utility after I have chosen to Block?
teaches: [RS-13.5, RS-15.7, R48]
prose: Kite's Attack 30 meets Floe Drift's Defense 30, and the Block is declared. You hold Battle Cry.
board:
  phase: attack
  you: {field: {3: Kite}, hand: [Battle Cry]}
  opponent: {field: {3: Floe Drift}}
solution: [attack Kite > Floe Drift, block, play Battle Cry]
expect: {you: {singularity: 1}, opponent: {has: {name: Floe Drift, damage: 1}}}
closing: Yes. Both players get a last chance before the numbers are compared, the turn player first. Each Utility resolves at once.
