format: 1
game: renshin
kind: lesson
title: Making an entrance
prose: >-
  A Rider's **Passive** is text that works by itself, usually at the moment of the Henshin. Otter
  Deluge's heals each of her allies by 1, once, as she arrives. You can afford one Level Up, and two
  of your Riders are hurt.
teaches: [RS-4.6]
board:
  reality: Open Field
  you:
    fp: 3
    field:
      2: {card: Kite, damage: 1}
      3: Otter
      4: {card: Cairn, damage: 1}
    hand: [Kite Gale, Otter Deluge]
    maiden: Wren
  opponent:
    fp: 0
    field: {3: Tusk Rampage}
    maiden: Isolde
allow: [henshin]
goal:
  text: Leave none of your Riders damaged.
  reach:
    you: {lacks: {damage: at least 1}}
solution:
  - henshin Otter Deluge > @3
hint: Levelling up a hurt Rider heals one. Is there a way to heal two?
mistakes:
  - move: henshin Kite Gale
    say: >-
      Kite is as good as new, but Cairn is not. Otter Deluge's Passive would have mended them both.
closing: >-
  A Passive costs nothing extra and takes no action. Time the Henshin to get the most from it.
