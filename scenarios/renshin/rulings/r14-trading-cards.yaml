format: 1
game: renshin
kind: ruling
title: Can I trade two cards for one more than once?
teaches: [RS-6.3, R14]
prose: It is your Draw Phase, and you hold four cards that you do not want.
board:
  phase: draw
  you: {hand: [Kite, Otter, Cairn, Tusk]}
solution:
  - discard Kite
  - and Otter
  - {refused: discard Cairn, rules: [RS-6.3, R14]}
expect: {you: {hand: 3, singularity: 2}}
closing: No, once in each of your Draw Phases. The End Phase refills your hand, so repeating it would cost nothing.
