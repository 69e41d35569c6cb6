format: 1
game: renshin
kind: lesson
title: When the card says otherwise
prose: >-
  Your field is empty, and you hold two Level 3 cards with no base for either. But that rule gives
  way when a card says so. Select the cards in your hand and read them.
teaches: [RS-15.5]
board:
  reality: Open Field
  you:
    fp: 4
    hand: [Cinder Blaze, Stray Comet, Floe Drift]
    maiden: Wren
  opponent:
    fp: 0
    field: {3: Rivet}
    maiden: Isolde
allow: [henshin]
goal:
  text: Put a Level 3 Rider on the field.
  reach:
    you: {has: {level: 3}}
solution:
  - {refused: henshin Cinder Blaze > @3, rules: [RS-15.5]}
  - henshin Stray Comet > @3
hint: One of the two has a line of text that the other lacks.
mistakes:
  - move: henshin Floe Drift
    say: >-
      Floe Drift is a base for Floe's forms only, and you hold none. Stray Comet needed no base,
      just all 4 Fierce Points.
closing: The rules say what usually happens. Read the card for the exceptions.
