format: 1
game: renshin
kind: puzzle
title: Where there is smoke
grade: hard
prose: >-
  Kite Updraft guards the last shield with 1 Stamina left, and she can Slip away from every attack
  that you are able to pay for. So do not attack her.
teaches: [RS-8.4, RS-7.2]
board:
  reality: Open Field
  you:
    fp: 4
    field:
      1: {card: Cinder Wildfire, under: [Cinder]}
      2: Rivet
    maiden: Wren
  opponent:
    fp: 3
    field:
      1: Floe
      5: {card: Kite Updraft, damage: 1}
    shields: [5]
    maiden: Isolde
allow: [move Cinder Wildfire, next, attack, break]
goal:
  text: Break the last shield.
  reach:
    opponent: {shields: 0}
solution:
  - move Cinder Wildfire > @4
  - next
  - attack Cinder Wildfire with Flashover > Floe
  - break shield@5 with Rivet
hint: When Flashover wins, it also hurts the enemies who stand near Cinder Wildfire.
mistakes:
  - move: next
    say: >-
      From there the flames cannot reach lane 5. Cinder Wildfire has to stand opposite Kite Updraft,
      or one lane over.
  - move: attack Cinder Wildfire with Flashover > Kite Updraft
    say: >-
      She Slipped away, and we give a skill that misses no side effect. Aim at someone who cannot
      escape.
closing: Slip evades attacks, and the fire that spread from Flashover was not one.
