format: 1
game: renshin
kind: ruling
title: How many mulligans do I get, and do my shields go back too?
teaches: [RS-5.6, R8]
prose: You go first, and dislike your five cards.
start: setup
seed: 8
solution:
  - mulligan
  - {expect: {you: {hand: 5, shields: 5, deck: 30}, to-move: opponent}}
  - keep
  - {refused: mulligan, rules: [RS-5.6]}
expect: {phase: draw, turn: you}
closing: One. The whole hand is shuffled back and you draw five. The shields stay where they are.
