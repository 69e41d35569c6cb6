format: 1
game: renshin
kind: lesson
title: The bigger they are
prose: >-
  The rulebook makes damage the difference between the Levels, without saying whose must be higher.
  We read that as working both ways, so a small Rider who wins against a big one hits hard. Stray
  Comet is Level 3, with Defense 20 and 2 Stamina.
teaches: [RS-10.1, R29]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {2: Cinder Spark, 3: Rivet, 4: Tusk Rampage}
    maiden: Wren
  opponent:
    fp: 0
    field: {3: Stray Comet}
    maiden: Isolde
allow: [attack]
goal:
  text: Bring down Stray Comet.
  reach:
    opponent: {lacks: Stray Comet}
solution:
  - attack Rivet > Stray Comet
hint: You need a Rider who beats Defense 20 and is at least two Levels from Level 3.
mistakes:
  - move: attack Tusk Rampage
    say: Your strongest Rider is also the closest in Level, so the win was worth only 1 Stamina.
  - move: attack Cinder Spark
    say: >-
      A gap of three Levels would have been plenty, but first you must win, and Attack 20 only ties
      Defense 20.
closing: >-
  On our reading, a high Level is a long way to fall. Some tables may count this as just 1 damage,
  so agree before you play.
