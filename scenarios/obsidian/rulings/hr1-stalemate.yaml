format: 1
game: obsidian
kind: ruling
title: A locked game is a draw
teaches: [OC-6.1, O16, HR1]
prose: >
  Decks, hands and battlefields are all empty, and each player has one gate. No gate has fallen for
  18 turns, and none ever can. The rulebook would have you play on for ever.
board:
  turn-number: 61
  quiet-turns: 18
  you: {deck: 0, gates: 1}
  opponent: {deck: 0, gates: 1}
solution:
  - end
  - expect: {winner: none}
  - move: end
    caption: That is the twentieth quiet turn.
expect: {winner: draw}
closing: >
  This tutor's house rule calls it a draw when 20 turns pass with nothing left to draw and no gate
  destroyed. A tournament may rule otherwise.
