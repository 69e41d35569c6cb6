format: 1
game: obsidian
kind: ruling
title: Summon as many espers as you can pay for
teaches: [OC-3.1, O6]
prose: You have four ready sacrifice cards and two espers that cost 2 each. May you summon both?
board:
  phase: summon
  you: {hand: [Ash Hound, Reef Turtle], sacrifices: 4}
solution:
  - summon Ash Hound
  - summon Reef Turtle
expect: {you: {espers: 2, ready-sacrifices: 0}}
closing: Yes. The rulebook limits sacrifices to one a turn, but sets no such limit on summons.
readings:
  - switches: {summons: one}
    text: The second summon is refused, though you could pay for it.
    solution:
      - summon Ash Hound
      - {refused: summon Reef Turtle, rules: [OC-3.1, O6]}
    expect: {you: {espers: 1, ready-sacrifices: 2}}
