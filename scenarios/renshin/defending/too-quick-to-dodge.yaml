format: 1
game: renshin
kind: lesson
title: Too quick to Dodge
prose: >-
  Your opponent has a Fierce Point saved, and Kite will Dodge whatever you send. A Dodge that is too
  slow fails just as a Block does, and the point is spent all the same. Your three Riders all hit
  hard enough; only one is fast enough.
teaches: [RS-9.9, RS-9.11]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      2: Tusk Rampage
      3: {card: Cinder Blaze, under: [Cinder]}
      4: Jolt
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Kite, damage: 2}
    maiden: Isolde
replies: [dodge]
allow: [attack]
goal:
  text: Catch Kite and defeat her.
  reach:
    opponent: {lacks: Kite}
solution:
  - attack Jolt > Kite
hint: Kite's Speed is 30, and a tie lets her get away.
mistakes:
  - move: attack Cinder Blaze
    say: Speed 30 against Speed 30. The tie that saved your Kite has just saved theirs.
  - move: attack Tusk Rampage
    say: Attack 50 means nothing if it misses. Speed 20 is too slow for Kite.
closing: When the opponent has a Fierce Point, check their Speed as well as their Defense.
