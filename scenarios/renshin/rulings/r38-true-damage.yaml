format: 1
game: renshin
kind: ruling
title: Can True Damage be Blocked, Dodged or Countered?
teaches: [RS-9.15, RS-15.3, R38]
prose: Vesper Eclipse deals 2 True Damage at Speed 40. Kite Gale is the same Level, with Speed 50.
board:
  turn: opponent
  phase: attack
  you: {field: {3: Kite Gale}}
  opponent: {field: {3: Vesper Eclipse}}
opening: [attack Vesper Eclipse with Starlight > Kite Gale]
solution:
  - {refused: counter, rules: [RS-9.15, RS-15.3]}
  - dodge
expect: {you: {has: {name: Kite Gale, damage: 0}}}
closing: Only Dodged. After a Block or a failed Dodge, the printed number comes straight off Stamina.
readings:
  - switches: {true-damage-dodge: forbidden}
    text: It cannot be Dodged either, so Kite Gale loses 2.
    solution:
      - {refused: dodge, rules: [R38]}
      - block
    expect: {you: {has: {name: Kite Gale, damage: 2}}}
