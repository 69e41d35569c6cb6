format: 1
game: obsidian
kind: ruling
title: The first player draws two as well
teaches: [OC-1.2, OC-2.1, OC-2.2, O2]
prose: >
  You go first and were dealt seven cards. Do you still draw on turn 1? And must you discard down
  to seven when the turn ends?
start: setup
seed: 3
solution:
  - expect: {you: {hand: 9}, opponent: {hand: 7}}
  - move: end
    caption: You keep all nine cards. The opponent draws two in turn.
  - expect: {turn: opponent, you: {hand: 9}, opponent: {hand: 9}}
  - move: end
    caption: You draw two again, however many you hold.
expect: {turn: you, you: {hand: 11}}
closing: Each turn starts with a draw of two, the very first included. There is no hand limit and no mulligan.
