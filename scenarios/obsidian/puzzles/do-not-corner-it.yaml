format: 1
game: obsidian
kind: puzzle
title: Do not corner it
grade: hard
prose: >-
  Three gates and one defender call for four attacks, and you can just find them. But read that
  defender, and read gate 1. The top card of the opponent's deck is Reef Turtle.
teaches: [OC-5.1, OC-4.4]
open-hands: true
board:
  phase: attack
  you:
    field: [Wisp, Cinder Pup, Gale Falcon]
    sacrifices: {rested: 1}
    gates: [3]
  opponent:
    hand: [Cornered Badger]
    deck: [Reef Turtle, 10]
    gates: [1, 3, 5]
    gate-cards: [Beacon Gate, Granite Gate, Granite Gate, Granite Gate, Granite Gate]
allow: [attack, use]
replies:
  - defend with Cornered Badger
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - attack Gale Falcon > @3
  - use Gale Falcon
  - attack Wisp > @3
  - attack Cinder Pup > @5
  - attack Gale Falcon > @1
hint: One esper has to survive its first attack, and one gate has to be the last to fall.
mistakes:
  - move: attack > @1
    say: When Beacon Gate falls, the opponent draws another defender. Leave it for the last blow.
  - move: use Gale Falcon
    say: Second Wind is your fourth attack, and only if the Falcon is rested when you use it.
  - move: attack
    say: >-
      The opponent can let that gate go. With two left the Badger has HP 6, and the Falcon will not
      live to attack twice.
closing: The Falcon went while the Badger was still small, and the Beacon fell too late to call for help.
