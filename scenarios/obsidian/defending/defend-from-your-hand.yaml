format: 1
game: obsidian
kind: lesson
title: Defend from your hand
prose: >-
  Ash Hound is charging one of your gates, and you may **defend** with an esper straight out of
  your hand; we charge nothing for it. The attacker wins the battle if its **AT** (attack) is at
  least your esper's **HP** (health). The loser goes to the **Grave**, the discard pile, so pick
  with care.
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
hint: Ash Hound has AT 3. Look in your hand for more HP than that.
mistakes:
  - move: defend with Pebble Sentry
    say: AT 3 against HP 3 is a tie, and the attacker wins ties. You need more HP than its AT.
    rules: [OC-4.3]
  - move: decline
    say: An attack that nobody meets destroys the gate. Send an esper from your hand to meet it.
    rules: [OC-4.4]
closing: >-
  AT 3 falls short of HP 5, so we count Reef Turtle as the winner of the battle. The gate stands.
