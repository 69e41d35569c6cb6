format: 1
game: renshin
kind: ruling
title: Who draws in the End Phase, and is there a hand limit?
teaches: [RS-11.1, R15]
prose: The opponent ends their turn holding seven cards. You hold two.
board:
  turn: opponent
  you: {hand: 2}
  opponent: {hand: 7}
solution:
  - {move: end, caption: You refill to five. Then your own turn begins and you draw a sixth.}
expect: {you: {hand: 6}, opponent: {hand: 7}}
closing: Both players draw up to five, at the end of every turn. Nobody discards.
