format: 1
game: renshin
kind: lesson
title: Home advantage
prose: >-
  A Reality may also have a **Conditional Buff**, which goes only to a side that meets its
  condition. Kite and Cinder have the same cost and the same Attack, but not the same symbol. Read
  Windy Rooftops before you pick one.
teaches: [RS-13.4]
board:
  reality: Windy Rooftops
  you:
    fp: 2
    hand: [Cinder, Kite]
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Floe Drift, damage: 1}
    maiden: Isolde
allow: [henshin, next, attack]
goal:
  text: Defeat Floe Drift.
  reach:
    opponent: {lacks: Floe Drift}
solution:
  - henshin Kite > @3
  - next
  - attack Kite > Floe Drift
hint: The rooftops give extra Attack to Wind Riders.
mistakes:
  - move: henshin Cinder
    say: >-
      Cinder is Fire, so she stays at Attack 30 and only ties the Block. Kite is Wind, and has 40 up
      here.
  - move: next
    say: There is nobody on your field to enjoy the breeze. Henshin first.
closing: A Conditional Buff is open to both players. It belongs to whoever meets the condition.
