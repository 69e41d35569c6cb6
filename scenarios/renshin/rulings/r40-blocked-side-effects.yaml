format: 1
game: renshin
kind: ruling
title: I Blocked the skill. Am I still frozen?
teaches: [RS-4.8, RS-9.4, R40]
prose: Cold Snap deals 40 Cryo Ability damage and freezes its target. Cinder Blaze is a Fire Rider with Defense 40.
board:
  turn: opponent
  phase: attack
  you: {field: {3: Cinder Blaze}}
  opponent: {field: {3: Floe Rime}}
opening: [attack Floe Rime with Cold Snap > Cinder Blaze]
solution: [block]
expect: {you: {has: {name: Cinder Blaze, damage: 0, stunned: false}}}
closing: No. The rest of a skill needs the attack to win. Symbols and damage types matter only where a card names them.
