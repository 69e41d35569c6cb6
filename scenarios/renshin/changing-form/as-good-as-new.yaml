format: 1
game: renshin
kind: lesson
title: As good as new
prose: >-
  Cinder is on her last point of Stamina, and you hold two cards that fit on top of her. A higher
  Level wipes away all her damage. A card of the same Level, which is called changing form, comes
  with no such promise.
teaches: [RS-7.7]
board:
  reality: Open Field
  you:
    fp: 3
    field:
      3: {card: Cinder, damage: 1}
    hand: [Cinder, Cinder Blaze]
    maiden: Wren
  opponent:
    fp: 0
    field: {3: Tusk}
    maiden: Isolde
allow: [henshin > @3]
goal:
  text: Leave the Rider in lane 3 with no damage.
  reach:
    you: {has: {lane: 3, damage: 0}}
solution:
  - henshin Cinder Blaze > @3
hint: The cheap card is not the bargain that it seems. On our reading, only a rise in Level heals.
mistakes:
  - move: henshin Cinder > @3
    say: >-
      Level 1 on Level 1 is no Level Up, so on our reading the damage stays. And now Cinder Blaze
      costs more than you have.
closing: A Level Up is also a full recovery, so it is often best saved until the Rider is hurt.
