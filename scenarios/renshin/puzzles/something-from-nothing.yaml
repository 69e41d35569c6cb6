format: 1
game: renshin
kind: puzzle
title: Something from nothing
grade: medium
prose: >-
  An empty field and an empty reserve. All you have is a hand of cards that you cannot pay for, and
  two that cost nothing.
teaches: [RS-7.1, RS-7.3]
board:
  reality: Open Field
  you:
    fp: 0
    hand: [Quick Change, Moth Drone, Otter, Cairn, Floe]
    deck: [Cinder Wildfire, Vesper Eclipse, Kite Gale, Jolt Thunderhead, Rivet Foundry, Tusk Stampede]
    maiden: Wren
  opponent:
    fp: 0
    maiden: Isolde
allow: [play, henshin > @3, sacrifice, end]
goal:
  text: End the turn with 2 Fierce Points.
  at-end:
    you: {fp: at least 2}
solution:
  - play Quick Change
  - henshin Otter > @3
  - sacrifice Otter
  - henshin Cairn > @3
  - sacrifice Cairn
  - end
hint: Quick Change lasts all turn. What is a free Level 1 Rider worth?
mistakes:
  - move: henshin Moth Drone
    say: >-
      Moth Drone is free, but a Level 0 Rider cannot be sacrificed, and it has taken the one lane on
      offer here.
closing: A Rider that costs nothing to Henshin still pays 1 when it is sacrificed.
