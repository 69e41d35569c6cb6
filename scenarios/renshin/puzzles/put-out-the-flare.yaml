format: 1
game: renshin
kind: puzzle
title: Two fires
grade: medium
prose: >-
  Cinder Flare is attacking, and a free Combination Block would stop her. Cinder comes next. Every
  Rider of yours is on its last point of Stamina.
teaches: [RS-9.13, RS-9.4]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      2: {card: Tusk Rampage, damage: 2}
      3: {card: Floe Drift, damage: 1}
    deck: [Cinder Wildfire, Vesper Eclipse, Kite Gale, Moth Empress, Jolt Thunderhead, Otter Deluge]
    maiden: Wren
  opponent:
    fp: 2
    field:
      2: {card: Cinder Flare, damage: 1}
      4: Cinder
    maiden: Isolde
opening:
  - attack Cinder Flare > Tusk Rampage
replies:
  - attack Cinder > Floe Drift
goal:
  text: Survive this turn with both Riders.
  keep:
    you: {riders: 2}
solution:
  - counter
  - block
hint: Cinder's card says Attack 30. Why does she have 40?
mistakes:
  - move: block with Floe Drift
    say: >-
      The Block held, but Cinder Flare is still there to lift Cinder to 40. Floe Drift has no answer
      to that, and Tusk Rampage can no longer help him.
  - move: dodge
    say: Speed 20 is too slow for Cinder Flare. Tusk Rampage's best number is his Attack.
closing: The free answer was the wrong one this time. With Cinder Flare gone, her bonus went too.
