format: 1
game: renshin
kind: ruling
title: After I level up under attack, can I still Counter?
teaches: [RS-9.1, RS-9.2, RS-9.13]
prose: Tusk attacks Kite at Speed 10. She is faster, and you hold Kite Gale.
board:
  turn: opponent
  phase: attack
  you: {fp: 4, field: {3: Kite}, hand: [Kite Gale]}
  opponent: {field: {3: Tusk}}
opening: [attack Tusk > Kite]
solution: [henshin Kite Gale > @3, counter]
expect: {you: {fp: 0}, opponent: {riders: 0}}
closing: Yes, or Block or Dodge, with the new form's numbers. You pay for both.
