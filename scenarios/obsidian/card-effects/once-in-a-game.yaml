format: 1
game: obsidian
kind: lesson
title: Once in a game
prose: >-
  An **Ultimate** is an esper's special skill, paid for like an Event with a card from your
  Sacrifice zone. It works only once, which we take to mean once for each card in the whole game.
  Gale Falcon's is Second Wind, and it readies the Falcon.
teaches: [OC-5.1, O14]
board:
  phase: attack
  you:
    field: [Gale Falcon]
    sacrifices: 3
  opponent:
    gates: [1, 2, 4]
allow: [attack, use]
goal:
  text: Destroy two gates with one esper.
  reach:
    opponent: {gates: 1}
solution:
  - attack Gale Falcon > @1
  - move: use Gale Falcon
    caption: Upright again. You could pay for another Second Wind, but there is no other.
  - {refused: use Gale Falcon, rules: [OC-5.1, O14]}
  - attack Gale Falcon > @2
hint: Readying does nothing for an esper that is ready already.
mistakes:
  - move: use Gale Falcon
    say: The Falcon was already upright, so its one Ultimate is wasted. Attack first.
closing: An Ultimate waits as long as you like, and never comes back. Pick its moment.
