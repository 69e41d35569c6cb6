format: 1
game: obsidian
kind: ruling
title: A summon effect must be carried out
teaches: [OC-3.2, O18]
prose: >
  Hollow Reaper destroys an esper when it is summoned. The opponent has none, and you have Wisp.
  May you pass the effect up?
board:
  phase: summon
  you: {field: [Wisp], hand: [Hollow Reaper], sacrifices: 4}
solution:
  - summon Hollow Reaper
  - {refused: skip, rules: [OC-3.2, O18]}
  - move: choose Wisp
    caption: It has to be Wisp or the Reaper itself.
expect: {you: {has: Hollow Reaper, lacks: Wisp, grave: 1}}
closing: No. A summon effect happens at once and in full, unless the card says “may”.
