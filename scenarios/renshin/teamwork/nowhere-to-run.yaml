format: 1
game: renshin
kind: lesson
title: Nowhere to run
prose: >-
  Otter means to Dodge, and at Speed 40 she outruns each of your Riders. But a combination adds
  Speed as well as Attack. You can pay for two of the three.
teaches: [RS-8.10]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {2: Kite, 3: Tusk, 4: Cinder Spark}
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Otter, damage: 1}
    maiden: Isolde
replies: [dodge]
allow: [combine]
goal:
  text: Catch Otter and defeat her.
  reach:
    opponent: {lacks: Otter}
solution:
  - combine Kite > Otter
  - join Cinder Spark
hint: Ignore Attack. Which two Speeds add up to more than 40?
mistakes:
  - move: combine Tusk
    say: Tusk brings only 10 Speed. Even with Kite that makes 40, and a tie lets Otter Dodge.
  - move: join Tusk
    say: >-
      Plenty of Attack, but Tusk adds just 10 Speed, and Otter Dodges anything up to 40. The
      smallest Rider was the better partner.
closing: Against a Rider who Dodges, choose your partners for their Speed.
