format: 1
game: renshin
kind: puzzle
title: Dust in her eyes
grade: medium
prose: >-
  Kite Gale has 1 Stamina left, and a good answer to everything: Defense 40, Speed 50 and Attack 60.
  Take away all three.
teaches: [RS-9.14, RS-4.6]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {1: Moth Duster, 2: Jolt, 5: Moth Stalker}
    maiden: Wren
  opponent:
    fp: 2
    field:
      4: {card: Kite Gale, damage: 3, under: [Kite]}
    shields: [4]
    maiden: Isolde
replies: [counter]
goal:
  text: Defeat Kite Gale this turn.
  reach:
    opponent: {lacks: Kite Gale}
solution:
  - use Moth Duster with Scale Dust
  - attack Moth Stalker > Kite Gale
hint: The two Moths were made for each other. And remember who is hurt when a Counter ties.
mistakes:
  - move: attack Moth Stalker with Needle
    say: True Damage ignores Defense and Counters, but she is fast enough to Dodge it.
  - move: attack Jolt
    say: Attack 40 only ties her Defense, blinded or not. Someone else gains from the dust.
closing: >-
  The dust spoils her Dodge and lifts Moth Stalker to 60. That beats her Block, and a tied Counter
  costs her last Stamina.
