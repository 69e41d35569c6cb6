format: 1
game: renshin
kind: lesson
title: Stand in the way
prose: >-
  Your last shield is in lane 5, and Cairn is bravely guarding an empty lane 2. In the Jingle Phase
  you may move your Riders to other slots. Jolt attacks as soon as you end the turn.
teaches: [RS-7.2]
board:
  reality: Open Field
  you:
    fp: 0
    field: {2: Cairn}
    shields: [5]
    deck: [Floe Glacier, Cinder Wildfire, Vesper Eclipse, Kite Gale, Moth Empress, Jolt Thunderhead]
    maiden: Wren
  opponent:
    fp: 0
    field: {2: Jolt}
    maiden: Isolde
replies:
  - break shield@5 with Jolt
  - attack Jolt > Cairn
allow: [move, end, block]
goal:
  text: Keep your shield through the opponent's turn.
  turns: 2
  keep:
    you: {shields: 1}
solution:
  - move Cairn > @5
  - end
  - block
hint: Stand in front of the shield, not in front of the enemy.
mistakes:
  - move: end
    say: >-
      Lane 5 was open, and as we read the rules Jolt can attack it from any lane. Cairn has to stand
      in front of the shield itself.
    rules: [RS-7.2]
closing: >-
  Guard the lanes that still have shields. The rulebook puts no price or distance on a move, so we
  make it free.
