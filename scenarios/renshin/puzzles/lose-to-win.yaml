format: 1
game: renshin
kind: puzzle
title: Lose to win
grade: hard
prose: >-
  Kite Gale has 2 Stamina left and Fierce Points to spare. Whatever is fast enough to catch her is
  too close to her Level to finish her.
teaches: [RS-14.3, RS-8.11]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 4
    field: {2: Rivet, 3: Jolt Arc, 4: Cinder}
    maiden: Wren
  opponent:
    fp: 3
    field:
      3: {card: Kite Gale, damage: 2, under: [Kite]}
    shields: [3]
    maiden: Isolde
replies: [counter]
goal:
  text: Defeat Kite Gale this turn.
  reach:
    opponent: {lacks: Kite Gale}
solution:
  - attack Jolt Arc with Live Wire > Kite Gale
  - combine Rivet > Kite Gale
  - join Cinder
hint: Live Wire cannot beat any of her answers. Read it again, and see whether it needs to.
mistakes:
  - move: combine Jolt Arc
    say: >-
      With Jolt Arc in it the attack is Level 2, which takes only 1 Stamina. The finishing blow has
      to be Level 1.
  - after: [combine]
    move: join Jolt Arc
    say: >-
      With Jolt Arc in it the attack is Level 2, which takes only 1 Stamina. The finishing blow has
      to be Level 1.
  - move: combine
    say: The right blow, but at Speed 30 she simply Dodges it. Stop her moving first.
closing: >-
  Live Wire paralyses even when it loses. Then the two Level 1 Riders strike across a gap of two
  Levels, which we count in either direction.
