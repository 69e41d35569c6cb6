format: 1
game: renshin
kind: lesson
title: Counter with True Damage
prose: >-
  True Damage cannot be Countered, but you may Counter **with** it. For that comparison, multiply it
  by 10. Kite is attacking Seer, who is too frail to Block, too slow to Dodge and too weak for a
  plain Counter. Read her skills. We charge the Counter's Fierce Point as well as the skill's cost.
teaches: [RS-9.15, R39]
cards:
  Seer:
    level: 2
    attack: 10
    defense: 10
    speed: 10
    stamina: 1
    cost: 2
    symbol: Cosmic
    ability: "Glance: 1 FP: Attack for 3 True Damage. | Stare: 2 FP: Attack for 4 True Damage."
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field: {3: Seer}
    maiden: Wren
  opponent:
    fp: 1
    field: {3: Kite}
    maiden: Isolde
opening:
  - attack Kite > Seer
goal:
  text: Keep Seer on the field.
  until: attack-ends
  keep:
    you: {has: Seer}
solution:
  - counter with Stare
hint: Multiply each skill's True Damage by 10. You need more than Kite's Attack of 30.
mistakes:
  - move: counter with Glance
    say: 3 True Damage counts as 30, which only ties Kite's Attack, and a tied Counter hurts both.
    rules: [RS-9.15, RS-9.14]
  - move: block
    say: Defense 10 cannot hold Attack 30. Her skills are stronger than they look.
closing: >-
  4 True Damage counted as 40, and won. We use that 40 only for the comparison, so Kite lost the
  usual difference in Levels.
