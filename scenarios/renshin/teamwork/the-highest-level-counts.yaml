format: 1
game: renshin
kind: lesson
title: The highest Level counts
prose: >-
  Attack and Speed add up in a combination, but Levels do not: it uses the highest Level among its
  Riders. Cairn has braced himself to Defense 60, which any two of yours can beat. You need the pair
  that deals 2 damage.
teaches: [RS-8.11]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field:
      2: Tusk Rampage
      3: {card: Cinder Blaze, under: [Cinder]}
      4: Kite
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Cairn, boost: {defense: 20}}
    maiden: Isolde
allow: [combine]
goal:
  text: Defeat Cairn with one Combination Attack.
  reach:
    opponent: {lacks: Cairn}
solution:
  - combine Kite > Cairn
  - join Cinder Blaze
hint: Cairn is Level 1, so the attack must be Level 3. It does not matter who leads.
mistakes:
  - move: combine
    say: >-
      Level 2 with Level 1 makes a Level 2 attack, not Level 3, so Cairn lost only 1 Stamina. Bring
      Cinder Blaze.
closing: Add the Attack, add the Speed, and take the highest Level.
