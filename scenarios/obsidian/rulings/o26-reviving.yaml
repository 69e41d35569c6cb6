format: 1
game: obsidian
kind: ruling
title: A revived esper gets its summon effect
teaches: [OC-3.2, O26]
prose: Grave Call brings back Lantern Moth, which draws a card when it is summoned.
board:
  phase: summon
  you: {hand: [Grave Call], grave: [Lantern Moth], sacrifices: 1}
solution: [play Grave Call]
expect: {you: {has: Lantern Moth, hand: 1}, cited: [O26]}
closing: By default reviving is a summon, so you draw.
