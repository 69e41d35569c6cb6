format: 1
game: renshin
kind: ruling
title: If I do not respond, do I take the whole Attack as damage?
teaches: [RS-9.3, RS-9.4, R28]
prose: Tusk attacks Floe with Attack 40. You have no Fierce Points, and would sooner do nothing.
board:
  turn: opponent
  phase: attack
  you: {fp: 0, field: {3: Floe}}
  opponent: {field: {3: Tusk}}
opening: [attack Tusk > Floe]
solution:
  - {refused: pass, rules: [R28], now: true}
  - block
expect: {you: {has: {name: Floe, damage: 0}}}
closing: No. Doing nothing is a Block, which is free. Attack is only ever compared, and never taken off Stamina.
