format: 1
game: obsidian
kind: puzzle
title: Friendly fire
grade: hard
prose: >-
  Two defenders stand between Pyre Phoenix and the last gate, and you can pay for one Event. In your
  Grave lie Moss Troll, Hollow Reaper and Cinder Pup. Somehow that has to make three attacks.
teaches: [OC-5.2, OC-3.2]
open-hands: true
board:
  phase: attack
  you:
    field: [Pyre Phoenix]
    hand: [Rally, Grave Call]
    grave: [Moss Troll, Hollow Reaper, Cinder Pup]
    sacrifices: {rested: 1}
    gates: [5]
  opponent:
    field: [Glass Colossus]
    hand: [Wisp, Pebble Sentry]
    gates: [2]
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - attack Pyre Phoenix > @2
  - play Grave Call
  - choose Hollow Reaper
  - choose Pyre Phoenix
  - attack Cinder Pup > @2
  - attack Hollow Reaper > @2
hint: Hollow Reaper says “an esper”, and does not say whose.
mistakes:
  - move: choose enemy Glass Colossus
    say: Satisfying, but the Colossus could never have defended. You are still one attack short.
  - after: [attack Pyre Phoenix]
    move: play Rally
    say: Rally makes two attacks in all, and the opponent has a defender for each.
  - move: play Grave Call
    say: >-
      That comes to two attacks at most. For a third, the Phoenix has to strike first and then make
      way for someone else.
closing: A rested Phoenix has nothing left to give but its ashes, and out of them came the third attacker.
