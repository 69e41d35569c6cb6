format: 1
game: renshin
kind: lesson
title: Four kinds of card
prose: >-
  Sort a pile of real cards and you get four heaps. **Renshin** cards (Riders, Pseudo-Riders and
  Kaijin) have a Level, and fight. **Utility** cards help them, from your hand. Your **Maiden**
  stays in her Shrine, and the **Reality** is the ground under both sides. Tap each card here to
  read it. Cairn Landslide has Defense 70 for now, and it will take all four kinds to beat that.
teaches: [RS-13.1, RS-13.3, RS-13.5]
board:
  reality: Furnace Floor
  you:
    fp: 3
    hand: [Kite, Battle Cry]
    maiden: Tamsin
  opponent:
    fp: 0
    field:
      3: {card: Cairn Landslide, under: [Cairn], damage: 1, boost: {defense: 20}}
    maiden: Isolde
allow: [henshin, play, use, next, attack]
goal:
  text: Defeat Cairn Landslide.
  reach:
    opponent: {riders: 0}
solution:
  - move: henshin Kite > @3
    caption: A Renshin card fights. Kite's printed Attack is 30, and the Reality makes it 40.
  - move: play Battle Cry
    caption: The Utility makes it 60. One kind of card is still unused.
  - move: use Tamsin with Rally
    caption: Your Maiden makes it 80. Now go and attack.
  - next
  - attack Kite > Cairn Landslide
hint: Kite brings 30 and the Reality 10. The Utility and the Maiden have 20 each to give.
closing: >-
  We count the Level gap in either direction, so that was 3 damage. Renshin and Utility cards
  are shuffled into your deck. The Maiden and the Realities have places of
  their own.
