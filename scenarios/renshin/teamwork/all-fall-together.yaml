format: 1
game: renshin
kind: lesson
title: All fall together
prose: >-
  When a Combination Block fails, every Rider in it takes damage. These two Level 0 friends always
  Block together, for a Defense of 40. We let a Rider attack into any lane, so go for Floe Cub, and
  make them regret it.
teaches: [RS-9.8]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {1: Tusk, 5: Tusk Rampage}
    maiden: Wren
  opponent:
    fp: 0
    field: {2: Floe Cub, 3: Rivet Mock-up}
    maiden: Isolde
replies:
  - block with Rivet Mock-up
allow: [attack > Floe Cub]
goal:
  text: Defeat both enemies with one attack.
  reach:
    opponent: {riders: 0}
solution:
  - attack Tusk Rampage > Floe Cub
hint: Add their Defense, then find an Attack that is higher still.
mistakes:
  - move: attack Tusk@1
    say: Attack 40 would flatten either one alone, but together they tie it, and a tied Block holds.
closing: Add up before you help. If the total still falls short, let the target Block alone.
