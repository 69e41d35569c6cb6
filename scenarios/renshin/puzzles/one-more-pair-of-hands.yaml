format: 1
game: renshin
kind: puzzle
title: One more pair of hands
grade: hard
prose: >-
  Two protectors, one Rider, and your Jingle Phase is already over. Kite cannot fight and capture in
  the same turn, but your hand is full of ideas.
teaches: [RS-12.3, RS-13.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 4
    field: {3: Kite}
    hand: [Sent Home, Loose Brick, Backup Call, Floe Cub]
    maiden: Wren
  opponent:
    fp: 0
    field:
      1: {card: Floe, damage: 2}
      4: {card: Cinder, damage: 1}
    shields: 0
    maiden: Isolde
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - play Loose Brick
  - choose enemy Floe
  - attack Kite > Cinder
  - play Backup Call
  - choose Floe Cub
  - choose @2
  - capture with Floe Cub
hint: There are three jobs and 4 Fierce Points. Price every way of doing each job.
mistakes:
  - move: play Sent Home
    say: >-
      That is 3 of your 4 Fierce Points on one protector. The last cannot pay for both an attack and
      a second Rider.
  - move: choose enemy Cinder
    say: Kite could have dealt with Cinder herself. It is Floe whose Defense she cannot beat.
closing: A Utility can do a Rider's work, and can even fetch another Rider.
