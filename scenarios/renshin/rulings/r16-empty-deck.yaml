format: 1
game: renshin
kind: ruling
title: Do I lose when my deck runs out?
teaches: [RS-11.1, R16]
prose: The opponent ends their turn. You hold three cards, and have none left to draw.
board:
  turn: opponent
  you: {hand: 3, deck: 0}
solution: [end]
expect: {winner: none, turn: you, you: {hand: 3}}
closing: No. You draw what you can and play on, since capture is the only win in the rulebook.
readings:
  - switches: {deck-out: lose}
    text: You must refill and cannot, so you lose on the opponent's turn.
    expect: {winner: opponent}
