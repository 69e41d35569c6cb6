format: 1
game: renshin
kind: ruling
title: Does my second copy get its own “once per game”?
teaches: [RS-15.8, R51]
prose: Windfall gains 2 FP, once per game. You hold two copies, and the opponent holds one.
cards:
  Windfall: {type: Utility, cost: 0, text: "once per game: gain 2 FP"}
board:
  you: {hand: [Windfall, Windfall]}
  opponent: {hand: [Windfall]}
solution:
  - play Windfall
  - {move: play Windfall, caption: This is the opponent's copy.}
  - {refused: play Windfall, rules: [RS-15.8, R51]}
expect: {you: {fp: 5, hand: 1}, opponent: {fp: 5, hand: 0}}
closing: No. The limit is on the player and the card's name. The opponent has a use of their own.
