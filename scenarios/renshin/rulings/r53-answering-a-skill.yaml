format: 1
game: renshin
kind: ruling
title: Can I answer a skill that deals no damage?
teaches: [RS-8.3, RS-9.17, R53]
prose: Floe Glacier aims Hoarfrost, which only freezes, at your Kite Updraft. Its Slip evades immediately.
board:
  turn: opponent
  phase: attack
  you: {field: {3: Kite Updraft}, hand: [Tailwind]}
  opponent: {field: {3: Floe Glacier}}
solution:
  - use Floe Glacier with Hoarfrost
  - {refused: dodge, rules: [R53], caption: There is no damage to Block or Dodge.}
  - use Kite Updraft with Slip
expect: {you: {fp: 2, has: {name: Kite Updraft, stunned: false}}, opponent: {fp: 1}}
closing: By default yes, with a Utility or an “immediately” skill. The cost of Hoarfrost stays paid.
readings:
  - switches: {hostile-skill: utilities-only}
    text: Only a Utility or the Maiden's Passive can answer, so Kite Updraft is frozen.
    solution:
      - use Floe Glacier with Hoarfrost
      - {refused: use Kite Updraft with Slip, rules: [R53]}
      - play Tailwind
    expect: {you: {has: {name: Kite Updraft, stunned: true}}}
