format: 1
game: renshin
kind: puzzle
title: The odd couple
grade: hard
prose: >-
  The last two protectors have 1 Stamina each. Side by side they Block 60, and the opponent has
  one Fierce Point for a Dodge.
teaches: [RS-8.9, RS-8.10, RS-12.3]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field: {1: Jolt, 3: Kite, 4: Tusk Rampage, 5: Moth Drone}
    maiden: Wren
  opponent:
    fp: 1
    field:
      2: {card: Otter, damage: 1}
      3: {card: Cairn, damage: 1}
    shields: 0
    maiden: Isolde
replies: [dodge]
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - combine Jolt > Otter
  - join Kite
  - attack Tusk Rampage > Cairn
  - capture with Moth Drone
hint: >-
  You can afford one combination and one single attack. Which protector can escape a single
  attack?
mistakes:
  - move: combine > Cairn
    say: Cairn falls, but then Otter Dodges whoever is left. She was the one who needed two Riders.
  - move: attack
    say: >-
      That Rider was not enough. Together the protectors stop any single Rider, and even alone,
      Cairn stops all but Tusk Rampage.
closing: One combination beat both the shared Block and the Dodge. Cairn, left alone, had neither.
