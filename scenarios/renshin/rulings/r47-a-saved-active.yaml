format: 1
game: renshin
kind: ruling
title: My Maiden let her Active go at three shields. May she use it at five?
teaches: [RS-12.2, RS-13.2, R47]
prose: Tamsin's Alarm Bell gains 3 FP when you have lost three shields. You are about to lose your last three.
board:
  turn: opponent
  phase: attack
  you: {fp: 0, shields: [1, 2, 3], maiden: Tamsin}
  opponent: {field: {1: Kite, 2: Cinder, 3: Tusk}}
solution:
  - break shield@1 with Kite
  - {move: skip, caption: You keep Alarm Bell for later.}
  - break shield@2 with Cinder
  - break shield@3 with Tusk
  - use Tamsin with Alarm Bell
expect: {turn: you, you: {shields: 0, fp: 4}}
closing: Yes. Losing the last shield offers an Active that is still unused. The fourth Fierce Point is your new turn's income.
