format: 1
game: renshin
kind: lesson
title: The last protector
prose: >-
  The Maiden is exposed, but you cannot capture her while a Rider protects her, and we count any
  enemy Rider on the field. The capture itself needs only a Rider that still has its action. We ask
  no Level and no Fierce Point for it.
teaches: [RS-12.3, R45, R46]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {1: Floe Cub, 3: Tusk}
    maiden: Wren
  opponent:
    fp: 0
    field:
      5: {card: Otter, damage: 1}
    shields: 0
    maiden: Isolde
allow: [attack, capture]
goal:
  text: Win the game.
  reach: {winner: you}
solution:
  - {refused: capture with Tusk, rules: [RS-12.3]}
  - attack Tusk > Otter
  - capture with Floe Cub
hint: Let the strong one do the fighting. Anyone can do the capturing.
mistakes:
  - move: attack Floe Cub
    say: >-
      Attack 10 was Blocked, and that was your only Fierce Point. Floe Cub's part comes after the
      fight.
closing: To win you need an action for each protector, and one more for the Maiden.
