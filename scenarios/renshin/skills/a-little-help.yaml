format: 1
game: renshin
kind: lesson
title: A little help
prose: >-
  While one Rider is under attack, its neighbours may **Assist** with their skills before it
  answers. Kite faces Attack 80, and even a Combination Block with Cairn Rampart comes to just 60.
  Read what else he can do.
teaches: [RS-9.16]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {2: Kite, 3: Cairn Rampart}
    maiden: Wren
  opponent:
    fp: 2
    field:
      2: {card: Otter Deluge, under: [Otter]}
    maiden: Isolde
opening:
  - attack Otter Deluge with Breakwater > Kite
goal:
  text: Stop Breakwater with nobody hurt.
  until: attack-ends
  keep:
    you: {riders: 2, lacks: {damage: at least 1}}
solution:
  - move: use Cairn Rampart with Shoulder In
    caption: Kite's Defense is now 40, and she still has her answer to choose.
  - block with Cairn Rampart
hint: You are 20 Defense short. We play an Assist first, and the Block after it.
mistakes:
  - move: block with Cairn Rampart
    say: >-
      Together they had 60 against 80, so both were hurt. Shoulder In would have added the missing
      20.
  - move: block
    say: Kite cannot hold 80 alone. She needs both Shoulder In and Cairn Rampart's own Defense.
  - move: dodge
    say: Breakwater is a Finisher, so its Speed is 70. Kite has 30.
  - move: counter
    say: Attack 30 against 80 was brave. Spend the Fierce Point on the Assist instead.
closing: On our reading, an Assist is not the answer to the attack. It makes the answer better.
