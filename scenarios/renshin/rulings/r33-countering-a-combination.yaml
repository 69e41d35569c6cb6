format: 1
game: renshin
kind: ruling
title: My combination loses to a Counter. Who is hurt?
teaches: [RS-8.11, RS-9.13, R33]
prose: A Level 0 and a Level 2 combine for Attack 40. Cinder Blaze, a Level 3, Counters with 50.
cards:
  Page: {level: 0, attack: 10, defense: 10, speed: 10, stamina: 3}
board:
  phase: attack
  you: {field: {2: Page, 3: Floe}}
  opponent: {field: {3: Cinder Blaze}}
solution: [combine Page > Cinder Blaze, join Floe, counter]
expect: {you: {has: [{name: Page, damage: 1}, {name: Floe, damage: 1}]}}
closing: Every attacker, and all by the same amount. The attack is Level 2, so each loses 3 − 2 = 1.
