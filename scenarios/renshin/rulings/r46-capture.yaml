format: 1
game: renshin
kind: ruling
title: Can a Level 0 capture the Maiden, with no Fierce Points?
teaches: [RS-12.1, RS-12.3, R46]
prose: The enemy Maiden has no shields and no Riders. You have Cinder Spark, and nothing to pay with.
board:
  phase: attack
  you: {fp: 0, field: {3: Cinder Spark}}
  opponent: {shields: 0}
solution: [capture with Cinder Spark]
expect: {winner: you}
closing: Yes. Capturing is free, and any Rider that still has its action can do it.
