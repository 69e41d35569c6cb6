format: 1
game: renshin
kind: lesson
title: Henshin!
prose: >-
  Riders begin as cards in your hand. **Henshin** means “transform”: pay the cost in Fierce Points
  (the gold coin on the card), and the Rider takes an empty slot on your side, where we give each
  lane one slot. You have 2 Fierce Points and three volunteers.
teaches: [RS-7.3, RS-7.4]
board:
  reality: Open Field
  you:
    fp: 2
    hand: [Floe, Kite, Otter]
    maiden: Wren
  opponent:
    fp: 0
    maiden: Isolde
allow: [henshin > @2, henshin > @3]
goal:
  text: Put two Riders on the field.
  reach:
    you: {riders: 2}
solution:
  - move: henshin Kite > @2
    caption: One Rider out, and one Fierce Point left.
  - henshin Otter > @3
hint: Read the cost on each card. Which two add up to 2?
mistakes:
  - move: henshin Floe
    say: Floe costs 2, which was everything you had. Kite and Otter cost 1 each.
closing: >-
  The rulebook names no limit, so we let you Henshin as many Riders in a turn as you can pay for.
