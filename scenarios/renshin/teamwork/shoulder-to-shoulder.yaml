format: 1
game: renshin
kind: lesson
title: Shoulder to shoulder
prose: >-
  Defenders can team up too. In a **Combination Block**, neighbours who have not been attacked
  themselves add their Defense to the target's, for free. Rivet is facing Attack 50 with a friend on
  each side, and one on the far wing.
teaches: [RS-9.6, RS-9.7]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 0
    field: {1: Cinder, 2: Rivet, 3: Floe Drift, 5: Cairn}
    maiden: Wren
  opponent:
    fp: 1
    field: {2: Tusk Rampage}
    maiden: Isolde
opening:
  - attack Tusk Rampage > Rivet
goal:
  text: Stop the attack with nobody hurt.
  until: attack-ends
  keep:
    you: {lacks: {damage: at least 1}}
solution:
  - {refused: block with Cairn, rules: [RS-9.6]}
  - block with Floe Drift
hint: Rivet has Defense 20. Who is next to him with at least 30 more?
mistakes:
  - move: block with Cinder
    say: 20 and 10 make only 30, and when a Combination Block fails, the helper is hurt as well.
  - move: block
    say: Defense 20 was never going to hold by itself, and help was free.
closing: Riders who stand side by side are far harder to hurt.
