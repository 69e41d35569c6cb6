format: 1
game: renshin
kind: lesson
title: The Finisher
prose: >-
  A **Finisher** is a Rider's greatest skill, and it comes with a bonus that is not printed on the
  card: 30 extra Speed, which we give to that one attack. Kite Gale has a Fierce Point ready, and
  her Speed of 50 is above Otter Deluge's 40.
teaches: [RS-8.4]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field:
      2: {card: Otter Deluge, under: [Otter]}
    maiden: Wren
  opponent:
    fp: 1
    field:
      4: {card: Kite Gale, damage: 3, under: [Kite]}
    maiden: Isolde
replies: [dodge]
allow: [attack]
goal:
  text: Defeat Kite Gale.
  reach:
    opponent: {lacks: Kite Gale}
solution:
  - attack Otter Deluge with Breakwater > Kite Gale
hint: Breakwater is a Finisher. What is 40 plus 30?
mistakes:
  - move: attack Otter Deluge
    say: >-
      You saved a Fierce Point and hit thin air. A Normal Attack comes at Speed 40; Breakwater comes
      at 70.
closing: A Finisher is hard to Dodge, and just as hard to change form against.
