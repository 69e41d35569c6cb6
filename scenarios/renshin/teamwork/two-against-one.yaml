format: 1
game: renshin
kind: lesson
title: Two against one
prose: >-
  Neither Kite nor Cinder can get past Floe's Defense of 40 alone. In a **Combination Attack** they
  strike as one and add their Attack together. We charge each Rider its usual Fierce Point and its
  action.
teaches: [RS-8.8, RS-8.9]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {2: Kite, 4: Cinder}
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Floe, damage: 2}
    maiden: Isolde
allow: [attack, combine]
goal:
  text: Defeat Floe.
  reach:
    opponent: {lacks: Floe}
solution:
  - move: combine Kite > Floe
    caption: Kite leads. Now choose who joins her.
  - join Cinder
hint: Two attacks of 30 are Blocked twice. One attack of 60 is not.
mistakes:
  - move: attack
    say: >-
      Attack 30 bounced off, and a Block does not wear out. The second Rider would meet the same
      Defense 40.
closing: Separate attacks never add up. A combination does.
