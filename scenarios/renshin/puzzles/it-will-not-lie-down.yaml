format: 1
game: renshin
kind: puzzle
title: It will not lie down
grade: medium
prose: >-
  Two protectors remain, each on its last point of Stamina. You hold Sent Home, which removes one of
  them without a fight. The choice looks obvious.
teaches: [RS-12.3, RS-13.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 4
    field: {1: Moth Drone, 3: Tusk Rampage, 5: Cinder}
    hand: [Sent Home]
    maiden: Wren
  opponent:
    fp: 0
    field:
      1: {card: Floe, damage: 2}
      5: {card: Old Grudge, damage: 1}
    shields: 0
    maiden: Isolde
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - play Sent Home
  - choose enemy Old Grudge
  - attack Tusk Rampage > Floe
  - capture with Moth Drone
hint: Read Old Grudge's card. When exactly does it leave the field?
mistakes:
  - move: attack > Old Grudge
    say: >-
      Old Grudge stays on the field until the End Phase even with no Stamina, so it still protects
      the Maiden.
  - move: choose enemy Floe
    say: Floe was the tougher one to hit, but Old Grudge is the one that hitting does not remove.
closing: The easiest Rider to beat was the only one that beating could not shift.
