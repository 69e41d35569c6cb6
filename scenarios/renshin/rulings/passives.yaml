format: 1
game: renshin
kind: ruling
title: When does a Rider's Passive happen?
teaches: [RS-4.6]
prose: Vesper draws a card when she is Henshined. She is the only card in your hand.
board:
  you: {hand: [Vesper]}
solution: [henshin Vesper > @3]
expect: {you: {fp: 2, hand: 1}}
closing: As the Rider arrives, and for no further cost, unless its text names another moment.
