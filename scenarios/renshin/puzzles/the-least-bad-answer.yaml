format: 1
game: renshin
kind: puzzle
title: The least bad answer
grade: medium
prose: >-
  Kite Gale's attack will cost Tusk 2 Stamina, which is all he has, and Tusk Rampage is waiting
  behind her. Nothing that you hold lets him win this exchange.
teaches: [RS-9.14]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field: {1: Tusk}
    hand: [Bin Lid, Tailwind, Battle Cry]
    deck: [Floe Glacier, Cinder Wildfire, Vesper Eclipse, Moth Empress, Jolt Thunderhead, Otter Deluge]
    maiden: Wren
  opponent:
    fp: 2
    field:
      2: {card: Kite Gale, under: [Kite]}
      4: Tusk Rampage
    maiden: Isolde
opening:
  - attack Kite Gale > Tusk@1
replies:
  - attack Tusk Rampage > Tusk
goal:
  text: Survive this turn with Tusk.
  keep:
    you: {has: Tusk}
solution:
  - play Battle Cry
  - counter
  - counter
hint: There is one result that ignores the gap in Levels.
mistakes:
  - move: block
    say: Even behind the Bin Lid, Defense 30 fails against 60, and the gap of two Levels is fatal.
  - move: dodge
    say: Even with Tailwind, Speed 30 cannot escape 50, and the gap of two Levels is fatal.
  - move: play Bin Lid
    say: Defense 30 stops neither attack, and you needed that Fierce Point for something else.
closing: >-
  A tied Counter costs 1 Stamina whatever the Levels. When you cannot win, a draw may be enough.
