format: 1
game: renshin
kind: lesson
title: Mind the gap
prose: >-
  So what makes a hit hurt more? Levels: the loser's damage is the gap between the two Riders'
  Levels, and never less than 1. Both of your Riders have Attack 50, and you can pay for one attack.
teaches: [RS-10.1]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      2: Tusk Rampage
      4: {card: Cinder Blaze, under: [Cinder]}
    maiden: Wren
  opponent:
    fp: 0
    field: {3: Cairn}
    maiden: Isolde
allow: [attack]
goal:
  text: Defeat Cairn with one blow.
  reach:
    opponent: {lacks: Cairn}
solution:
  - attack Cinder Blaze > Cairn
hint: Cairn is Level 1 with 2 Stamina. Who stands two Levels away?
mistakes:
  - move: attack Tusk Rampage
    say: >-
      Level 2 against Level 1 is a gap of 1, so Cairn is still standing. The same Attack from Level
      3 deals 2.
closing: Ask two questions of every attack. Does it win? And how far apart are the Levels?
