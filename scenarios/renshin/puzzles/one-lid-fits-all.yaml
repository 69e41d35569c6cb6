format: 1
game: renshin
kind: puzzle
title: Form an orderly queue
grade: easy
prose: >-
  Three attackers are queuing up for Kite, who has 1 Stamina left. She could Dodge any of them,
  but not for long.
teaches: [RS-13.5, RS-9.4]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field:
      1: {card: Kite, damage: 2}
    hand: [Hot Soup, Bin Lid]
    shields: [1]
    deck: [Floe Glacier, Cinder Wildfire, Vesper Eclipse, Moth Empress, Jolt Thunderhead, Otter Deluge]
    maiden: Wren
  opponent:
    fp: 3
    field: {3: Cinder, 4: Tusk, 5: Rivet}
    maiden: Isolde
opening:
  - attack Cinder > Kite
goal:
  text: Survive this turn with Kite and at least 1 Fierce Point.
  keep:
    you: {has: Kite, fp: at least 1}
solution:
  - play Bin Lid
  - block
  - block
  - block
replies:
  - attack Tusk > Kite
  - attack Rivet > Kite
hint: You may spend 1 Fierce Point in all. What can it buy that lasts the whole turn?
mistakes:
  - move: dodge
    say: One attack avoided, two to come, and nothing more that you may spend.
  - move: play Hot Soup
    say: The soup brings Kite back to 3 Stamina, and three failed Blocks take exactly 3.
closing: A Dodge answers one attack. A bonus to Defense answers all of them until the End Phase.
