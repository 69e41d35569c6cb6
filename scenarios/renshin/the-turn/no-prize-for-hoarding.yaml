format: 1
game: renshin
kind: lesson
title: No prize for hoarding
prose: >-
  In the **End Phase** both players draw until they hold at least 5 cards. We play one after every
  turn, and stop the drawing at 5. A card that you play is replaced for nothing; a card that you sit
  on is not. You have no Fierce Points, but read the costs.
teaches: [RS-11.1]
board:
  reality: Open Field
  you:
    fp: 0
    field: {3: Kite}
    hand: [Tusk Rampage, Moth Drone, Otter, Rivet Mock-up, Floe]
    deck: [Cairn, Kite Gale, Cinder, Jolt, Floe Drift, Tusk]
    maiden: Wren
  opponent:
    fp: 0
    hand: 3
    maiden: Isolde
allow: [henshin, end]
goal:
  text: Draw two new cards in this End Phase.
  at-end:
    you: {deck: at most 4}
solution:
  - henshin Moth Drone > @2
  - henshin Rivet Mock-up > @4
  - end
hint: Two of your cards cost nothing. Make room in your hand before you end the turn.
mistakes:
  - move: end
    say: >-
      On our reading you draw only as many cards as you are short of 5. Play both free Riders first,
      and two new cards take their place.
    rules: [RS-11.1]
closing: >-
  Two more guards, and a full hand again. The opponent refilled too, since we have both players do
  so after every turn.
