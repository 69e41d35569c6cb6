format: 1
game: renshin
kind: lesson
title: Compared, not subtracted
prose: >-
  Tusk's Attack of 40 beats both of these Riders, one by a mile and one by an inch. The margin makes
  no difference: between Riders of the same Level, the loser drops exactly 1 Stamina. A Rider with
  none left is defeated and goes to the **Singularity**, the discard pile.
teaches: [RS-4.5, RS-10.2]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {3: Tusk}
    maiden: Wren
  opponent:
    fp: 0
    field:
      2: Cinder
      3: {card: Floe Drift, damage: 1}
    maiden: Isolde
allow: [attack]
goal:
  text: Defeat an enemy Rider.
  reach:
    opponent: {riders: 1}
solution:
  - attack Tusk > Floe Drift
hint: Either attack will take 1 Stamina. Who has only 1 left?
mistakes:
  - move: attack Tusk > Cinder
    say: >-
      Attack 40 against Defense 10 is not 30 damage. It is simply a win, worth 1 Stamina, and Cinder
      had 2.
closing: >-
  As we read it, Attack and Defense only settle who wins, and neither number is ever taken off
  Stamina.
