format: 1
game: renshin
kind: lesson
title: Answer a hostile skill
prose: >-
  Floe Glacier has aimed Hoarfrost at Kite Updraft. It deals no damage, so on our reading there is
  nothing to Block, Dodge or Counter. But we give you a moment before it lands, for a Utility or a
  skill that says **immediately**. If she is frozen, she cannot Dodge Tusk, who is next.
teaches: [RS-9.17, R53]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field:
      3: {card: Kite Updraft, damage: 1}
    maiden: Wren
  opponent:
    fp: 3
    field:
      2: {card: Floe Glacier, under: [Floe Drift]}
      4: Tusk
    maiden: Isolde
opening:
  - use Floe Glacier with Hoarfrost
replies:
  - attack Tusk > Kite Updraft
goal:
  text: End the opponent's turn with Kite Updraft on the field, and not frozen.
  keep:
    you: {has: {name: Kite Updraft, stunned: false}}
solution:
  - {refused: dodge, rules: [R53], now: true}
  - move: use Kite Updraft with Slip
    caption: Hoarfrost found nobody there. Now for Tusk, with one Fierce Point left.
  - dodge
hint: Speed is no help against a skill like this. Read Kite Updraft's own card.
mistakes:
  - move: pass
    say: Hoarfrost landed. The moment to slip away was before it did.
closing: >-
  When a skill is aimed at your Rider, stop and look for the word “immediately”. On our reading the
  opponent's Fierce Points stay spent.
