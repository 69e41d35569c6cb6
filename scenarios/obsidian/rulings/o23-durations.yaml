format: 1
game: obsidian
kind: ruling
title: A duration counts the present turn
teaches: [OC-2.1, O23]
prose: On your turn, Frost Heron halts Ash Hound for 2 turns.
board:
  phase: summon
  you: {hand: [Frost Heron], sacrifices: 2}
  opponent: {field: [Ash Hound]}
solution:
  - summon Frost Heron
  - end
  - next
  - next
  - {refused: attack Ash Hound > gate@1, rules: [O23]}
  - {move: end, caption: 'Your turn was the first and this was the second, so the halt ends.'}
expect: {cited: [O23]}
closing: By default the halt covers the rest of your turn and the opponent's next one.
