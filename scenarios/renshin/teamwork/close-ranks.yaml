format: 1
game: renshin
kind: lesson
title: Close ranks
prose: >-
  Everyone in a Combination Attack must be **adjacent** to the target, which we take to mean
  opposite it or one lane to either side. Tusk is in place, but Otter is far out on the wing. It is
  still your Jingle Phase.
teaches: [RS-8.8]
board:
  reality: Open Field
  you:
    fp: 2
    field: {1: Tusk, 5: Otter}
    maiden: Wren
  opponent:
    fp: 0
    field:
      2: {card: Cairn, damage: 1}
    maiden: Isolde
allow: [move Otter, next, combine]
goal:
  text: Defeat Cairn with a Combination Attack.
  reach:
    opponent: {lacks: Cairn}
solution:
  - move Otter > @3
  - next
  - combine Tusk > Cairn
  - join Otter
hint: Cairn is in lane 2, so lanes 1, 2 and 3 are close enough.
mistakes:
  - move: next
    say: Both Riders had to be in lane 1, 2 or 3 before the Attack Phase began. Nobody can move now.
    rules: [RS-8.8]
closing: Combinations are won in the Jingle Phase. Line your Riders up before you go on.
