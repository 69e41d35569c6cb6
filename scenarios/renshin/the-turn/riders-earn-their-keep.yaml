format: 1
game: renshin
kind: lesson
title: Riders earn their keep
prose: >-
  Your turn opens with the **Draw Phase**: you draw a card and gain 1 Fierce Point, plus 1 for each
  Rider of Level 1 or higher, of which we count only your own. What you put on the field today pays
  you tomorrow. Choose your Riders, then end the turn and watch.
teaches: [RS-6.1, RS-6.2]
board:
  reality: Open Field
  you:
    fp: 2
    hand: [Tusk Rampage, Cairn, Jolt]
    deck: [Floe, Otter, Kite Gale, Cinder, Rivet, Kite]
    maiden: Wren
  opponent:
    fp: 0
    maiden: Isolde
allow: [henshin > @2, henshin > @3, end]
goal:
  text: Spend both Fierce Points, and still start your next turn with 3.
  turns: 2
  reach:
    you: {fp: 0}
  at-end:
    you: {fp: at least 3}
solution:
  - henshin Cairn > @2
  - henshin Jolt > @3
  - end
hint: Income counts Riders. It does not add up their Levels.
mistakes:
  - move: henshin Tusk Rampage
    say: A Level 2 Rider earns 1, the same as a Level 1. Two cheap Riders would have earned 2.
  - move: end
    say: >-
      You ended the turn with Fierce Points unspent. They keep, but only Riders on the field add to
      your income.
    rules: [RS-6.1, RS-6.2]
closing: >-
  Each Rider of Level 1 or higher is worth a Fierce Point every turn. We let you save up to 20.
