format: 1
game: renshin
kind: puzzle
title: A job for everyone
grade: easy
prose: >-
  No shields, two tired protectors, and three Riders of very different talents.
teaches: [RS-12.3, RS-9.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {1: Floe Cub, 3: Tusk, 5: Cinder Spark}
    maiden: Wren
  opponent:
    fp: 0
    field:
      2: Jolt
      4: {card: Floe Drift, damage: 1}
    shields: 0
    maiden: Isolde
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - attack Cinder Spark > Jolt
  - attack Tusk > Floe Drift
  - capture with Floe Cub
hint: Start from the end. Who is good for nothing except the capture?
mistakes:
  - move: attack Cinder Spark > Floe Drift
    say: Attack 20 cannot beat Defense 30. Cinder Spark is a match for Jolt, though.
  - move: attack Tusk > Jolt
    say: Tusk was the only one who could get past Floe Drift. Somebody smaller can handle Jolt.
  - move: attack Floe Cub
    say: Attack 10 does not even beat Jolt's Defense. Floe Cub has a different job.
  - move: combine
    say: That spent two actions and both Fierce Points on one protector, and there are two.
closing: Give each job to the weakest Rider who can do it.
