format: 1
game: obsidian
kind: puzzle
title: Small change
grade: easy
prose: >-
  One gate is left, with two defenders behind it. Your battlefield is empty, and your Sacrifice zone
  is not much better.
teaches: [OC-3.2, OC-2.3]
open-hands: true
board:
  you:
    hand: [Wisp, Cinder Pup, Static Sprite, Thunder Ram]
    sacrifices: 2
    gates: [2]
  opponent:
    hand: [Reef Turtle, Basalt Warden]
    gates: [3]
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - sacrifice Thunder Ram
  - summon Static Sprite
  - summon Wisp
  - summon Cinder Pup
  - next
  - attack Wisp > @3
  - attack Cinder Pup > @3
  - attack Static Sprite > @3
hint: You need three attackers, and it does not matter whether the first two survive.
mistakes:
  - move: sacrifice
    say: You need all three of your cheap espers. Only one card here can be spared.
  - after: [sacrifice Thunder Ram, summon]
    move: summon
    say: Static Sprite gives a card back, but only after you have paid 2. Summon it while you can.
closing: Three sacrifice cards paid a cost of 4, because the Sprite's change bought the last esper.
