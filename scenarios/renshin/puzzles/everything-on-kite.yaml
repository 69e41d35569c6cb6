format: 1
game: renshin
kind: puzzle
title: A steep price
grade: easy
prose: >-
  Cairn is unhurt, and your three Riders together could take only 1 of his 2 Stamina. Kite Gale
  could do better, if you could afford her.
teaches: [RS-7.1, RS-10.1]
board:
  reality: Open Field
  you:
    fp: 2
    field: {2: Otter, 3: Kite, 4: Rivet}
    hand: [Kite Gale]
    maiden: Wren
  opponent:
    fp: 1
    field: {3: Cairn}
    maiden: Isolde
allow: [sacrifice, henshin, next, attack, combine]
goal:
  text: Defeat Cairn this turn.
  reach:
    opponent: {lacks: Cairn}
solution:
  - sacrifice Otter
  - sacrifice Rivet
  - henshin Kite Gale > @3
  - next
  - attack Kite Gale > Cairn
hint: The Henshin and the attack come to 4 Fierce Points. Where can you find two more?
mistakes:
  - move: sacrifice Kite
    say: That was Kite Gale's base.
  - move: next
    say: >-
      You need Kite Gale on the field and a Fierce Point in reserve before the Attack Phase begins.
closing: Two Riders for one blow is a steep price, but it is there when you need it.
