format: 1
game: renshin
kind: lesson
title: Every form needs a base
prose: >-
  This deck was built by picking the strongest cards, and it shows. A Level 3 needs a base of Level
  2 or lower, which we take to be the same character, and the deck has bases only for the Kites and
  the Cinders. Find the two cards that should never have been in it, and trade them for a draw. Your
  next card is Cinder.
teaches: [RS-6.3, RS-7.5]
board:
  phase: draw
  reality: Open Field
  you:
    fp: 7
    field: {2: Kite}
    hand: [Floe Glacier, Kite Gale, Otter Deluge, Cinder Blaze]
    deck: [Cinder, Kite, Cinder, Tusk Stampede, Vesper Nova, Kite Gale]
    maiden: Wren
  opponent:
    maiden: Isolde
allow: [discard, next, henshin]
goal:
  text: Get both Kite Gale and Cinder Blaze onto the field.
  reach:
    you: {has: [Kite Gale, Cinder Blaze]}
solution:
  - discard Floe Glacier
  - move: and Otter Deluge
    caption: Neither had a base anywhere in the deck. In their place you have one for Cinder Blaze.
  - next
  - henshin Kite Gale > @2
  - henshin Cinder > @3
  - henshin Cinder Blaze > @3
hint: Keep the Kite and the Cinder. The other two have nothing to stand on.
mistakes:
  - move: next
    say: Cinder Blaze has no base yet. Trade two cards for one while it is still the Draw Phase.
    rules: [RS-6.3]
closing: >-
  Build from the bottom: pick four or five characters, and pack more of their low forms than of
  their high ones. The [deck builder](?page=decks&game=renshin) warns you of a form with no base.
