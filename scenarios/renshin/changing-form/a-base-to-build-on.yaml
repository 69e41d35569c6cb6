format: 1
game: renshin
kind: lesson
title: A base to build on
prose: >-
  Kite Gale is the best card in your hand, and she cannot take an empty slot. From Level 3 up, a
  card needs a **base**: a corresponding card of Level 2 or lower, already on the field. We take
  that to mean a form of the same character.
teaches: [RS-7.5]
board:
  reality: Open Field
  you:
    fp: 4
    field: {2: Tusk}
    hand: [Kite Gale, Otter, Kite]
    maiden: Wren
  opponent:
    fp: 0
    maiden: Isolde
allow: [henshin]
goal:
  text: Get Kite Gale on to the field.
  reach:
    you: {has: Kite Gale}
solution:
  - {refused: henshin Kite Gale > @3, rules: [RS-7.5]}
  - henshin Kite > @3
  - henshin Kite Gale > @3
hint: Kite Gale costs 3, which leaves 1 for her base. Whose form is she?
mistakes:
  - move: henshin Otter
    say: >-
      Otter is the right Level but the wrong character, and now you cannot pay for both Kite and
      Kite Gale.
closing: No base, no Level 3. When you hold a big form, look after the small one that it needs.
