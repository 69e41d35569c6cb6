format: 1
game: renshin
kind: lesson
title: Beat the Defense
prose: >-
  A **Normal Attack** on an enemy Rider costs 1 Fierce Point. These two will **Block**, setting
  their Defense (DEF on the card) against Kite's Attack (ATK) of 30. If the Defense is as high or
  higher, nothing happens; if it is lower, the Rider loses **Stamina**, the red dots that show its
  health.
teaches: [RS-8.1, RS-8.2, RS-9.5, RS-15.1]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {3: Kite}
    maiden: Wren
  opponent:
    fp: 0
    field: {2: Floe Drift, 4: Rivet}
    maiden: Isolde
allow: [attack]
goal:
  text: Hurt an enemy Rider.
  reach:
    opponent: {has: {damage: at least 1}}
solution:
  - attack Kite > Rivet
hint: Find the enemy whose Defense is below 30. Equal will not do.
mistakes:
  - move: attack Kite > Floe Drift
    say: >-
      Attack 30 met Defense 30, and a tie goes to the Rider who Blocks. You have to beat the number.
closing: An attack gets past a Block only when Attack is higher than Defense.
