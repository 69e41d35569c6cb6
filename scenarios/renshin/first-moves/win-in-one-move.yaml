format: 1
game: renshin
kind: lesson
title: Win in one move
prose: >-
  Each player guards a **Maiden**, and whoever captures the other's Maiden wins. Your opponent's
  Maiden, Isolde, has nothing left to protect her. Kite is your **Rider**, a fighter on the field:
  send her in.
teaches: [RS-12.1, RS-12.3]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 0
    field: {3: Kite}
    maiden: Wren
  opponent:
    fp: 0
    shields: 0
    maiden: Isolde
allow: [capture]
goal:
  text: Capture the Maiden.
  reach: {winner: you}
solution:
  - capture with Kite
hint: There is only one move, and it wins. Look for the Capture button.
closing: That is how a game is won. The rest of this course is about getting there first.
