format: 1
game: renshin
kind: lesson
title: A Block costs nothing
prose: >-
  Now it is the opponent's turn, and Kite is flying at your Floe Drift. Every attack on a Rider
  gives its owner a chance to answer, called the **Counter Phase**. You have no Fierce Points at
  all, but one answer is always free.
teaches: [RS-9.3, RS-9.4]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 0
    field: {3: Floe Drift}
    maiden: Wren
  opponent:
    fp: 1
    field: {3: Kite}
    maiden: Isolde
opening:
  - attack Kite > Floe Drift
goal:
  text: Take no damage.
  until: attack-ends
  keep:
    you: {has: {name: Floe Drift, damage: 0}}
solution:
  - block
hint: A Block sets Floe Drift's Defense against Kite's Attack, and a tie is good enough.
closing: Defense 30 holds Attack 30, and only the opponent paid. Always check your Defense first.
