format: 1
game: renshin
kind: puzzle
title: He works alone
grade: medium
prose: >-
  Cairn Landslide has 1 Stamina left and Counters with 80. Tusk Stampede has Attack 70, and is too
  worn out to pay for Headlong.
teaches: [RS-7.1, RS-4.6]
board:
  reality: Open Field
  you:
    fp: 0
    field:
      2: Otter
      3: {card: Tusk Stampede, damage: 2, under: [Tusk]}
      4: Rivet
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Cairn Landslide, damage: 3, under: [Cairn]}
    maiden: Isolde
replies: [counter]
allow: [sacrifice, next, attack, combine]
goal:
  text: Defeat Cairn Landslide this turn.
  reach:
    opponent: {lacks: Cairn Landslide}
solution:
  - sacrifice Otter
  - sacrifice Rivet
  - next
  - attack Tusk Stampede > Cairn Landslide
hint: You need only 1 Fierce Point, but read Tusk Stampede's Passive before you stop there.
mistakes:
  - move: next
    say: >-
      With a friend beside him, Tusk Stampede attacks with 70 and loses to the Counter. Alone he has
      90.
closing: The second sacrifice was not for the Fierce Point. It was for the elbow room.
