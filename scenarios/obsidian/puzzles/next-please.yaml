format: 1
game: obsidian
kind: puzzle
title: Next, please
grade: easy
prose: >-
  Three defenders guard the last gate, and you have two attackers. You can pay for one Event, and
  the one that gives an extra attack is not enough.
teaches: [OC-4.3, OC-5.2]
open-hands: true
board:
  phase: attack
  you:
    field: [Moss Troll, Duelling Mantis]
    hand: [Rally, Battle Cry]
    sacrifices: {rested: 1}
    gates: [1]
  opponent:
    hand: [Pebble Sentry, Reef Turtle, Basalt Warden]
    gates: [5]
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - play Battle Cry
  - choose Duelling Mantis
  - attack Duelling Mantis > @5
  - attack Duelling Mantis > @5
  - attack Duelling Mantis > @5
  - attack Duelling Mantis > @5
hint: Duelling Mantis keeps going for as long as it keeps winning.
mistakes:
  - move: play Battle Cry
    say: However strong the Troll gets, it attacks once. Who attacks again after every win?
  - move: attack Duelling Mantis
    say: At AT 4 the Mantis loses to two of those defenders. Make it unbeatable first.
  - move: play Rally
    say: Rally is worth one more attack at best, which makes three. You need four.
closing: At AT 7 the Mantis ties with even the Warden, and every win readies it for the next.
