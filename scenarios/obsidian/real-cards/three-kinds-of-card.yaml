format: 1
game: obsidian
kind: lesson
title: Three kinds of card
prose: >-
  Sort a pile of real cards and you get three heaps. **Espers** have numbers, and fight. **Events**
  have only words, and are used once, for the price of a sacrifice card. **Gates** are what you
  attack. Any card in your hand can be a sacrifice card, as we read it. The opponent holds one
  defender, Reef Turtle.
teaches: [OC-3.1, OC-5.2, OC-4.3]
open-hands: true
board:
  phase: summon
  you:
    hand: [Ash Hound, Battle Cry]
    sacrifices: {ready: 2}
  opponent:
    hand: [Reef Turtle]
replies: [defend with Reef Turtle]
allow: [summon, play, next, attack]
goal:
  text: Attack a gate with an esper, and use an Event to beat its defender.
  reach:
    opponent: {grave: 1}
solution:
  - move: summon Ash Hound
    caption: The esper stays on the Battlefield. Its AT is 3, and the defender's HP is 5.
  - move: play Battle Cry
    caption: The Event has done its work and left. Ash Hound has AT 6 for this turn.
  - next
  - attack Ash Hound > @1
hint: The card with numbers comes first, since the card with words needs an ally to work on.
mistakes:
  - move: play Battle Cry
    say: An Event works at once, and there was no esper yet for this one to help. Summon first.
closing: Espers and Events are shuffled together. We keep the five gates out of the shuffle.
