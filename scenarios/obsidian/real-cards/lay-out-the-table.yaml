format: 1
game: obsidian
kind: lesson
title: Lay out the table
prose: >-
  With real cards, you do the setting up. We take the five gates out before shuffling, and they go
  face up in a line: the **Gate Zone**. Shuffle the rest and draw seven. Leave room for the
  **Battlefield**, the **Sacrifice zone** and the **Grave**. Play one turn, and watch which way each
  card lies.
teaches: [OC-1.2, OC-1.3, OC-2.3, OC-4.1, OC-4.4]
start: setup
seed: 1
decks:
  you: {Ember Gate: 5, Wisp: 2, Ash Hound: 4, Thunder Ram: 4, Moss Troll: 4, Glass Colossus: 4}
  opponent: {Granite Gate: 5, Pebble Sentry: 4, Reef Turtle: 4, Moss Troll: 4, Basalt Warden: 4}
allow: [sacrifice Glass Colossus, summon, attack]
goal:
  text: Put a card in the Sacrifice zone and one on the Battlefield, and turn a gate face down.
  reach:
    opponent: {gates: 4}
solution:
  - move: sacrifice Glass Colossus
    caption: A sacrifice card lies **face down**. We let it pay at once, so summon with it.
  - move: summon Wisp
    caption: >-
      An esper stands **face up** on the Battlefield. The card that paid lies **sideways**, which
      is called rested.
  - move: next
    caption: To attack, turn Wisp sideways too, and point at a gate.
  - attack Wisp > @3
hint: Sacrifice the card that you are furthest from paying for.
closing: >-
  A destroyed gate is turned face down, and we stand your sideways cards upright when your next turn
  starts. [Print a playmat](?page=print&game=obsidian&what=mat) with each zone marked.
