format: 1
game: renshin
kind: lesson
title: Clear the lane
prose: >-
  A Rider guards the shield behind it, which we take to be the one in its lane, and every shield
  here has a guard. Defeat one and its lane is open. You have two Riders with an action each, so
  give each the job it can do.
teaches: [RS-8.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {2: Cinder Spark, 3: Kite}
    maiden: Wren
  opponent:
    fp: 0
    field: {2: Jolt, 4: Cairn}
    shields: [2, 4]
    maiden: Isolde
allow: [attack, break]
goal:
  text: Break a shield.
  reach:
    opponent: {shields: 1}
solution:
  - {refused: break shield@2 with Kite, rules: [RS-8.5]}
  - move: attack Cinder Spark > Jolt
    caption: Lane 2 is open.
  - break shield@2 with Kite
hint: Only one of your Riders is allowed to attack a shield. Save that one for last.
mistakes:
  - move: attack Kite > Jolt
    say: >-
      The lane is open, but Kite has had her action, and Cinder Spark is Level 0. Swap their jobs.
  - move: attack > Cairn
    say: Cairn's Defense of 40 is too much for either of your Riders. Try the other guard.
closing: A Level 0 Rider cannot break a shield, but it can open the way for one who can.
