format: 1
game: renshin
kind: puzzle
title: Good neighbours
grade: easy
prose: >-
  Rivet is attacking Floe Cub, and Tusk will pick his target once he has seen your answer. Both of
  your Riders are on their last point of Stamina.
teaches: [RS-9.6, RS-9.7]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      2: {card: Kite, damage: 2}
      3: Floe Cub
    deck: [Cinder Wildfire, Vesper Eclipse, Moth Empress, Jolt Thunderhead, Otter Deluge, Rivet Foundry]
    maiden: Wren
  opponent:
    fp: 2
    field: {2: Tusk, 4: Rivet}
    maiden: Isolde
opening:
  - attack Rivet > Floe Cub
replies:
  - attack Tusk > Kite
goal:
  text: Survive this turn with both Riders.
  keep:
    you: {riders: 2}
solution:
  - block with Kite
  - dodge
hint: >-
  On our reading, a Rider who has been attacked cannot help a neighbour afterwards. Who will need
  the Fierce Point?
mistakes:
  - move: dodge
    say: >-
      Floe Cub got away, but we do not let him help Kite now that he has been attacked, and she has
      nothing to Dodge with.
  - move: block
    say: Defense 20 is not enough alone. Floe Cub can call on Kite for a Block, and Kite can Dodge.
  - move: counter
    say: Neither of your Riders hits harder than its attacker. Think about Defense and Speed.
closing: >-
  Take the free answer while there is one. The Fierce Point is for the Rider who will be left alone.
