format: 1
game: renshin
kind: ruling
title: If I stun the attacker, is its attack cancelled?
teaches: [RS-9.16, R37]
prose: Tusk attacks Kite. Beside her stands Sentry, whose Assist stuns an attacker.
cards:
  Sentry: {level: 1, attack: 10, defense: 10, speed: 10, stamina: 2, ability: "Flash: 1 FP, assist: stun the attacker"}
board:
  turn: opponent
  phase: attack
  you: {field: {2: Sentry, 3: Kite}}
  opponent: {field: {3: Tusk}}
opening: [attack Tusk > Kite]
solution:
  - use Sentry with Flash
  - {refused: use Sentry with Flash, rules: [R37], caption: Each Rider Assists once in an attack.}
  - block
expect:
  you: {fp: 2, has: {name: Kite, damage: 1}}
  opponent: {has: {name: Tusk, stunned: true}}
closing: No. A declared attack goes on unless the attacker or its target leaves the field.
