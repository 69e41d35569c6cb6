format: 1
game: renshin
kind: puzzle
title: Make him flinch
grade: medium
prose: >-
  Jolt has 1 Stamina and no Defense to speak of, but he has a Fierce Point, and nobody on your side
  is faster. You have 3 to spend among four Riders.
teaches: [RS-9.9, RS-8.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field: {1: Cinder Spark, 2: Tusk, 3: Kite, 4: Floe Cub}
    maiden: Wren
  opponent:
    fp: 1
    field: {5: Jolt}
    shields: [5]
    maiden: Isolde
replies: [dodge]
goal:
  text: Break the last shield.
  reach:
    opponent: {shields: 0}
solution:
  - attack Cinder Spark > Jolt
  - attack Tusk > Jolt
  - break shield@5 with Kite
hint: He can escape only once. Threaten him with an attack that he cannot simply Block.
mistakes:
  - move: attack Floe Cub
    say: Attack 10 is no threat. Jolt Blocks it for free and keeps his Fierce Point.
  - move: attack Kite
    say: That uses up your second Level 1 Rider, and the two who are left cannot attack a shield.
  - move: attack Tusk
    say: With Tusk and Kite both spent on Jolt, nobody is left who may attack a shield.
closing: An attack that misses has still done its job if it empties their reserve.
