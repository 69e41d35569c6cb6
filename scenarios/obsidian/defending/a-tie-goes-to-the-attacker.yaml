format: 1
game: obsidian
kind: lesson
title: A tie goes to the attacker
prose: >-
  Now you attack, and the opponent defends. Hands are secret in a real game, but here you can see
  the Pebble Sentry that will meet your first attacker. If your AT falls short of its HP, we count
  your esper as the loser.
teaches: [OC-4.3]
open-hands: true
board:
  phase: attack
  you:
    field: [Cinder Pup, Ash Hound, Wisp]
  opponent:
    hand: [Pebble Sentry]
    gates: [2, 4]
replies:
  - defend with Pebble Sentry
allow: [attack]
goal:
  text: Send Pebble Sentry to the Grave.
  until: attack-ends
  reach:
    opponent: {grave: 1}
solution:
  - attack Ash Hound > @2
hint: None of your espers has more AT than the Sentry has HP. You do not need more.
mistakes:
  - move: attack Cinder Pup
    say: AT 2 is one short of HP 3, and nearly is not enough. Matching the HP would do.
  - move: attack Wisp
    say: AT 1 does not dent HP 3, and we leave no damage behind for the next attacker to finish.
closing: AT 3 against HP 3 is a win. The attacker needs only to match, and the defender must exceed.
