format: 1
game: renshin
kind: lesson
title: No armour against True Damage
prose: >-
  Moth Stalker's Needle deals **True Damage**, which Defense cannot reduce and no Counter can
  answer. Kite Gale has Defense 40, Attack 60 and 1 Stamina left. Two of those numbers are no use to
  her now.
teaches: [RS-15.3, RS-9.15]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      3: {card: Kite Gale, damage: 3, under: [Kite]}
    maiden: Wren
  opponent:
    fp: 2
    field: {4: Moth Stalker}
    maiden: Isolde
opening:
  - attack Moth Stalker with Needle > Kite Gale
goal:
  text: Keep Kite Gale on the field.
  until: attack-ends
  keep:
    you: {has: Kite Gale}
solution:
  - {refused: counter, rules: [RS-9.15, RS-15.3]}
  - dodge
hint: That leaves one answer, and one number to compare.
mistakes:
  - move: block
    say: >-
      “1 True Damage” is not an Attack of 1. It slips past any Defense, and we take it straight off
      Stamina.
closing: >-
  The rulebook rules out Defense and Counters but not the Dodge, so we allow it. Speed is your only
  hope here.
