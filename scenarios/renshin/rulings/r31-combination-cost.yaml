format: 1
game: renshin
kind: ruling
title: What does a Combination Attack cost, and is there a bonus?
teaches: [RS-8.8, RS-8.9, R31]
prose: Three Riders with Attack 20 combine against Floe Midwinter's Defense 60. One of them is Level 0.
board:
  phase: attack
  you: {fp: 3, field: {2: Otter, 3: Cinder Spark, 4: Cairn}}
  opponent: {field: {3: Floe Midwinter}}
solution: [combine Otter > Floe Midwinter, join Cinder Spark, join Cairn, block]
expect:
  you: {fp: 0, lacks: {acted: false}}
  opponent: {has: {name: Floe Midwinter, damage: 0}}
closing: >
  Each Rider pays for its own attack and spends its action. The sum is a plain 60, so the Block
  holds. How to Play mentions a bonus, but gives no number for it.
