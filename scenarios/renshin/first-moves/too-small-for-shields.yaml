format: 1
game: renshin
kind: lesson
title: Too small for shields
prose: >-
  Every Rider has a **Level**, shown on its card as L0, L1 and so on. Level 0 Riders such as
  Cinder Spark are cheap, but it takes Level 1 or higher to attack a shield.
teaches: [RS-8.5]
board:
  reality: Open Field
  you:
    fp: 2
    field: {3: Cinder Spark}
    hand: [Rivet]
    maiden: Wren
  opponent:
    fp: 0
    shields: [1, 4]
    maiden: Isolde
allow: [henshin > @4, next, break]
goal:
  text: Break a shield.
  reach:
    opponent: {shields: 1}
solution:
  - henshin Rivet > @4
  - next
  - {refused: break shield@4 with Cinder Spark, rules: [RS-8.5]}
  - break shield@4 with Rivet
hint: Compare the Level of the Rider on your field with the one in your hand.
mistakes:
  - move: next
    say: >-
      Cinder Spark is Level 0, so she can only stare at the shields. Rivet is Level 1, and is still
      in your hand.
    rules: [RS-8.5]
closing: Shields need Level 1 or higher. Level 0 Riders have other uses, as you will see.
