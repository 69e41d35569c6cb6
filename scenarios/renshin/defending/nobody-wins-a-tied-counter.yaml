format: 1
game: renshin
kind: lesson
title: Nobody wins a tied Counter
prose: >-
  When a Counter meets an equal Attack, both Riders lose 1 Stamina, whatever their Levels. That can
  be a fine bargain if you have Stamina to spare and they have none. Floe could Block this attack
  safely, but look at what Rivet has left.
teaches: [RS-9.14]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {2: Floe}
    maiden: Wren
  opponent:
    fp: 1
    field:
      2: {card: Rivet, damage: 1}
    maiden: Isolde
opening:
  - attack Rivet > Floe
allow: [block, counter]
goal:
  text: Defeat Rivet, and keep Floe on the field.
  until: attack-ends
  keep:
    you: {has: Floe}
  reach:
    opponent: {lacks: Rivet}
solution:
  - counter
hint: Attack 30 against Attack 30 costs each side 1 Stamina. Who can afford that?
mistakes:
  - move: block
    say: >-
      Floe is unharmed, and so is Rivet. Giving up 1 of Floe's 3 Stamina would have taken Rivet's
      last.
closing: >-
  A tied Block hurts nobody. A tied Counter hurts both, so count your Stamina before you try it.
