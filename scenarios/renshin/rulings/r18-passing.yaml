format: 1
game: renshin
kind: ruling
title: If I pass my Jingle Phase, can I still attack?
teaches: [RS-15.4, R18]
prose: You have nothing to Henshin, and Kite is ready. The rulebook lets you pass to the End Phase. Must you?
board:
  you: {field: {3: Kite}}
solution: [next, break shield@3 with Kite]
expect: {opponent: {shields: 4}}
closing: Yes, you can attack. You may skip one phase, or all that are left.
