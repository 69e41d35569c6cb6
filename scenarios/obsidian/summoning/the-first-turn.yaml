format: 1
game: obsidian
kind: lesson
title: The first turn
prose: >-
  Here is a game from the very start: five gates each, and a hand of seven from a shuffled deck. You
  go first, and we have you draw two as in any other turn. Your Sacrifice zone is empty, yet a gate
  can fall before the opponent has played a card.
teaches: [OC-1.2, OC-1.3]
start: setup
seed: 6
decks:
  you: {Ember Gate: 5, Cinder Pup: 1, Ash Hound: 4, Thunder Ram: 4, Moss Troll: 4, Glass Colossus: 3}
  opponent: {Granite Gate: 5, Pebble Sentry: 4, Reef Turtle: 4, Moss Troll: 4, Basalt Warden: 4}
allow: [sacrifice, summon, next, attack]
goal:
  text: Destroy a gate on turn 1.
  reach:
    opponent: {gates: 4}
solution:
  - sacrifice Moss Troll
  - summon Cinder Pup
  - next
  - attack Cinder Pup > @3
hint: One sacrifice card pays for a cost of 1. Find that esper, and sacrifice something else.
mistakes:
  - move: sacrifice Cinder Pup
    say: That was the only esper that a single sacrifice card could pay for.
  - move: next
    say: Take the steps in order and skip none. Sacrifice a card, summon with it, and then attack.
closing: >-
  Draw, sacrifice, summon, attack: you have played a whole turn. This opponent stood by and watched.
  A real one will not.
