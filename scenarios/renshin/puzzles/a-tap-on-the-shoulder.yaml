format: 1
game: renshin
kind: puzzle
title: A tap on the shoulder
grade: hard
prose: >-
  Floe Drift guards the last shield with 1 Stamina left. With Cairn's help he Blocks 70, exactly as
  much as your two best Riders can muster.
teaches: [RS-9.5, RS-8.5]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field: {2: Tusk, 3: Moth Drone, 4: Kite}
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Floe Drift, damage: 1}
      4: Cairn
    shields: [3]
    maiden: Isolde
goal:
  text: Break the last shield.
  reach:
    opponent: {shields: 0}
solution:
  - attack Moth Drone > Cairn
  - attack Tusk > Floe Drift
  - break shield@3 with Kite
hint: Which neighbours are allowed to join a Combination Block?
mistakes:
  - move: combine > Floe Drift
    say: >-
      It takes all three Riders to beat 70, and then nobody is left for the shield. Find a way to
      keep Cairn out of it.
  - move: attack > Floe Drift
    say: >-
      That attack was Blocked. You need Tusk to meet Floe Drift's Defense alone, with Kite still
      free for the shield.
  - move: attack > Cairn
    say: >-
      The right target, but the wrong Rider. This attack need not win, so send the one who is no use
      elsewhere.
closing: >-
  Moth Drone's attack did nothing, except make Cairn a Rider who has been attacked. On our reading,
  that bars him from helping for the rest of the turn.
