format: 1
game: renshin
kind: lesson
title: Hit back harder
prose: >-
  Cinder is down to 1 Stamina and attacks anyway. For 1 Fierce Point you can **Counter**, setting
  your Attack against hers. The Rider with the lower Attack is the one who gets hurt, even if it
  started the fight.
teaches: [RS-9.12, RS-9.13]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {3: Tusk}
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Cinder, damage: 1}
    maiden: Isolde
opening:
  - attack Cinder > Tusk
allow: [block, counter]
goal:
  text: Defeat Cinder on her own turn.
  until: attack-ends
  reach:
    opponent: {lacks: Cinder}
solution:
  - counter
hint: Tusk's Defense is dreadful. His Attack is not.
mistakes:
  - move: block
    say: >-
      Defense 10 could not hold, and even a Block that holds never hurts the attacker. Only a
      Counter hits back.
closing: A winning Counter stops the attack and hurts the attacker, all for 1 Fierce Point.
