format: 1
game: obsidian
kind: ruling
title: A tie goes to the attacker
teaches: [OC-4.1, OC-4.2, OC-4.3]
prose: Ash Hound attacks with AT 3, and Pebble Sentry defends with HP 3. Who wins?
board:
  phase: attack
  you: {field: [Ash Hound]}
  opponent: {hand: [Pebble Sentry]}
solution:
  - attack Ash Hound > gate@3
  - defend with Pebble Sentry
expect: {you: {has: Ash Hound}, opponent: {grave: 1, espers: 0}}
closing: The attacker. Its AT has only to match the defender's HP.
