format: 1
game: renshin
kind: ruling
title: Can anything take me past 20 Fierce Points?
teaches: [RS-6.2, RS-7.1, R13]
prose: You have 20 FP, and give up Kite for one more.
board:
  you: {fp: 20, field: {3: Kite}}
solution: [sacrifice Kite]
expect: {you: {fp: 20, riders: 0}}
closing: No. The cap is on the reserve, wherever the points come from. Kite is gone all the same.
