format: 1
game: renshin
kind: lesson
title: Rooted, not helpless
prose: >-
  Some skills leave a Rider with fewer choices, which is called **crowd control**. Jolt is
  **rooted** (trapped and bound mean the same), so his fine Speed is wasted: he can neither move nor
  Dodge. He still has his fists.
teaches: [RS-14.2]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      4: {card: Jolt, status: rooted}
    maiden: Wren
  opponent:
    fp: 1
    field: {3: Kite}
    maiden: Isolde
opening:
  - attack Kite > Jolt
goal:
  text: Keep Jolt on the field.
  until: attack-ends
  keep:
    you: {has: Jolt}
solution:
  - {refused: dodge, rules: [RS-14.2]}
  - counter
hint: Two answers remain. Compare the numbers for each.
mistakes:
  - move: block
    say: >-
      Defense 10 gave way. Being rooted takes away the Dodge, but Jolt could still have Countered
      with 40.
closing: A rooted Rider can still Block and Counter.
