format: 1
game: renshin
kind: ruling
title: Our Speeds are equal. Can I level up before the attack lands?
teaches: [RS-9.1, R24]
prose: >
  Cinder Blaze attacks Kite, and both have Speed 30. You hold Kite Gale, who could Dodge with ease.
  The publisher's How to Play page and the rulebook disagree here.
board:
  turn: opponent
  phase: attack
  you: {fp: 4, field: {3: Kite}, hand: [Kite Gale]}
  opponent: {field: {3: Cinder Blaze}}
opening: [attack Cinder Blaze > Kite]
solution:
  - {refused: henshin Kite Gale > @3, rules: [RS-9.1, R24]}
  - block
expect: {you: {has: {name: Kite, damage: 2}}}
closing: No. The rulebook wants a higher Speed, and it is the old form's Speed that counts.
readings:
  - switches: {form-change-tie: succeeds}
    text: As How to Play has it, a tie is enough. Kite Gale arrives and Dodges.
    solution: [henshin Kite Gale > @3, dodge]
    expect: {you: {fp: 0, has: {name: Kite Gale, damage: 0}}}
