format: 1
game: renshin
kind: ruling
title: Neither of us can get through. How does the game end?
teaches: [RS-12.1, R16, HR1]
prose: Both decks are empty, each last shield has a guard that the other cannot hurt, and 18 turns have passed like this.
board:
  turn-number: 61
  quiet-turns: 18
  you: {deck: 0, shields: [3], field: {3: Cairn}}
  opponent: {deck: 0, shields: [3], field: {3: Cairn}}
solution:
  - end
  - {expect: {winner: none}}
  - {move: end, caption: That is the twentieth quiet turn.}
expect: {winner: draw}
closing: In a draw, by this tutor's house rule. The rulebook has no ending for it, and a tournament may rule otherwise.
