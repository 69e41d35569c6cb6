format: 1
title: First moves
blurb: Win a game in one move, then learn the rhythm of attacking.
position: 10
order:
  - topple-the-last-gate
  - one-attack-each
  - up-again-next-turn
