format: 1
game: obsidian
kind: ruling
title: An empty deck does not lose the game
teaches: [OC-2.2, O16]
prose: Your deck has one card left, and your turn is about to start. What happens now, and the turn after?
board:
  turn: opponent
  phase: attack
  you: {deck: [Wisp]}
solution:
  - move: end
    caption: You draw what is left, which is one card.
  - expect: {you: {hand: 1, deck: 0}}
  - end
  - move: end
    caption: Now there is nothing to draw, and your turn goes ahead.
expect: {winner: none, turn: you, you: {hand: 1}}
closing: You draw what you can and play on. Only losing your gates loses the game.
