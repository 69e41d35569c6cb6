format: 1
game: renshin
kind: lesson
title: The same trick twice
prose: >-
  Each Cinder Flare gives your other Fire Riders 10 more Attack, yet with two of them beside her,
  Cinder has only gone from 30 to 40. The same effect does not add to itself. She needs 10 more from
  somewhere else.
teaches: [RS-15.6]
board:
  reality: Open Field
  you:
    fp: 3
    field: {2: Cinder Flare, 3: Cinder, 4: Cinder Flare}
    hand: [Cinder Flare, Group Photo]
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Cairn, damage: 1}
    maiden: Isolde
allow: [henshin > @1, play, next, attack Cinder@3]
goal:
  text: Defeat Cairn with Cinder, in lane 3.
  reach:
    opponent: {lacks: Cairn}
solution:
  - play Group Photo
  - next
  - attack Cinder@3 > Cairn
hint: The second Cinder Flare added nothing. Why would a third?
mistakes:
  - move: henshin Cinder Flare
    say: >-
      Three copies of one Passive are still worth 10. Group Photo is a different effect, so it would
      have counted.
  - move: pass
    say: >-
      Attack 40 only ties Cairn's Defense. On our reading, Group Photo had to be played before the
      numbers were compared.
closing: Copies of an effect count once. We let bonuses from different cards add up.
