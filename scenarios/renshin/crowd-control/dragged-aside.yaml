format: 1
game: renshin
kind: lesson
title: Dragged aside
prose: >-
  A rooted or frozen Rider cannot move by choice, but another Rider's skill can **force** it to.
  Cairn Landslide is rooted in front of the last shield, and neither of your Riders can dent him. On
  our reading he guards only the lane that he stands in. Read Otter Riptide's card.
teaches: [RS-8.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {1: Otter Riptide, 5: Kite}
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Cairn Landslide, under: [Cairn], status: rooted}
    shields: [3]
    maiden: Isolde
allow: [use, attack, break]
goal:
  text: Break the last shield.
  reach:
    opponent: {shields: 0}
solution:
  - {refused: break shield@3 with Kite, rules: [RS-8.5]}
  - use Otter Riptide with Undertow
  - move: choose @1
    caption: Roots do not hold against a forced move. The shield is open.
  - break shield@3 with Kite
hint: You do not have to defeat a guard. He only has to be somewhere else.
mistakes:
  - move: attack
    say: Defense 50 held, and now you lack either the Rider or the Fierce Point for the real plan.
closing: Forced movement compares no numbers, so it shifts the guard that you could never defeat.
