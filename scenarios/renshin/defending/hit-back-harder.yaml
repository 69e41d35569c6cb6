format: 1
game: renshin
kind: lesson
title: Hit back harder
prose: |
  Cinder is down to 1 Stamina and attacks anyway. A **Counter** sets your Attack against theirs,
  and only the weaker Rider is hurt.
teaches: [RS-9.13]
cards:
  Tusk: {symbol: Earth, level: 1, attack: 40, defense: 30, speed: 10, stamina: 3}
  Cinder: {symbol: Fire, level: 1, attack: 30, defense: 20, speed: 20, stamina: 2}
board:
  turn: opponent
  phase: attack
  you:
    fp: 1
    field: {3: Tusk}
  opponent:
    fp: 1
    field:
      3: {card: Cinder, damage: 1}
opening:
  - attack Cinder > Tusk
goal:
  text: Defeat Cinder on its own turn.
  until: attack-ends
  reach:
    opponent: {lacks: Cinder}
solution:
  - counter
mistakes:
  - move: block
    say: Tusk is safe, but a Block never hurts the attacker. Only a Counter hits back.
closing: Attack 40 beats Attack 30. Between equal Levels the loser still takes 1 damage, all that Cinder had.
