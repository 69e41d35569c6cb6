format: 1
game: obsidian
kind: lesson
title: Defend from your hand
prose: |
  Ash Hound is charging one of your gates. In this game the defender comes out of your **hand**.
  The attacker wins if its AT (attack) is at least your esper's HP (health), so pick with care.
teaches: [OC-4.2, OC-4.3]
board:
  turn: opponent
  phase: attack
  you:
    hand: [Pebble Sentry, Reef Turtle]
  opponent:
    field: [Ash Hound]
    hand: 3
opening:
  - attack Ash Hound > @2
goal:
  text: Save the gate without losing an esper.
  until: attack-ends
  at-end:
    you: {gates: 5, grave: 0}
solution:
  - defend with Reef Turtle
mistakes:
  - move: defend with Pebble Sentry
    say: AT 3 against HP 3 is a tie, and the attacker wins ties. You need more HP than its AT.
    rules: [OC-4.3]
closing: AT 3 falls short of HP 5, so Reef Turtle wins the battle and the gate stands.
