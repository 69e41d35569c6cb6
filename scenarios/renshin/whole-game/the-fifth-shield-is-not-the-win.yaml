format: 1
game: renshin
kind: lesson
title: The fifth shield is not the win
prose: >-
  One shield left! Breaking it does not win the game: it exposes the Maiden and, as we read it,
  always ends your turn on the spot. Any attack that you have not yet made is lost, so do the rest
  of your work first.
teaches: [RS-12.2]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {2: Kite, 4: Cinder Spark}
    deck: [Floe Glacier, Otter Deluge, Moth Empress, Vesper Nova, Rivet Foundry, Tusk Stampede]
    maiden: Wren
  opponent:
    fp: 0
    field: {4: Jolt}
    shields: [2]
    maiden: Isolde
allow: [attack, break]
goal:
  text: Break the last shield and defeat Jolt, both this turn.
  reach:
    opponent: {shields: 0, riders: 0}
solution:
  - attack Cinder Spark > Jolt
  - break shield@2 with Kite
hint: Both attacks will work. Only one order lets you make them both.
mistakes:
  - move: break
    say: >-
      The last shield fell and took the rest of your turn with it. Cinder Spark never got her
      attack.
    rules: [RS-12.2]
  - move: attack Kite
    say: >-
      Jolt is gone, but Kite was the only one who could break a shield. Let Cinder Spark deal with
      him.
closing: Break the last shield last. On our reading, the capture has to wait for your next turn.
