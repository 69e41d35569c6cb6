format: 1
game: renshin
kind: lesson
title: Rare is not stronger
prose: >-
  Tap a card to see its number, such as `DEM/K002-005/Rider UR`: series, release, place in that
  release, type and **rarity**. C is Common, SR Super Rare, FFR Final Form Rare and UR Ultimate
  Rare; Maidens are M, or MP for a Maiden Parallel. No rule of play looks at rarity. You hold one
  each of C, SR, FFR and UR.
teaches: [RS-9.5]
board:
  reality: Open Field
  you:
    fp: 3
    hand: [Kite Zenith, Cinder Wildfire, Otter Riptide, Tusk Rampage]
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Floe, damage: 2}
    maiden: Isolde
allow: [henshin, next, attack]
goal:
  text: Defeat Floe.
  reach:
    opponent: {riders: 0}
solution:
  - {refused: henshin Kite Zenith > @3, rules: [RS-7.5]}
  - move: henshin Tusk Rampage > @3
    caption: The number on this one ends in C, and its Attack is 50.
  - next
  - attack Tusk Rampage > Floe
hint: Ignore the rarities. Which card can you play now that has more Attack than Floe has Defense?
mistakes:
  - move: henshin Otter Riptide
    say: She is a Super Rare, but her Attack of 40 only ties Floe's Defense, and a tie is Blocked.
    rules: [RS-9.4]
closing: >-
  The Common did it, while the two rarest cards waited for a base. In a deck we count two rarities
  of one card number as the same card.
