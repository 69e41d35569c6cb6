format: 1
game: obsidian
kind: lesson
title: Topple the last gate
prose: >-
  Each player starts with five **gates**, and whoever destroys all of the other's wins. Your
  opponent is down to one. Thunder Ram is your **esper**, a creature that fights for you: let it
  charge.
teaches: [OC-6.1, OC-4.4]
board:
  phase: attack
  you:
    field: [Thunder Ram]
    gates: [1, 2, 4]
  opponent:
    gates: [3]
allow: [attack]
goal:
  text: Destroy the last gate.
  reach: {winner: you}
solution:
  - attack Thunder Ram > @3
hint: You have one esper and they have one gate. Press the button that brings them together.
closing: The Obsidian Cup is yours. The rest of this course is about the other four gates.
