format: 1
game: renshin
kind: ruling
title: My Maiden used her Active at three shields. Does she get it again at five?
teaches: [RS-13.2, RS-12.2, R47]
prose: Tamsin's Alarm Bell gains 3 FP when you have lost three shields. You are about to lose your last three.
board:
  turn: opponent
  phase: attack
  you: {fp: 0, shields: [1, 2, 3], maiden: Tamsin}
  opponent: {field: {1: Kite, 2: Cinder, 3: Tusk}}
solution:
  - break shield@1 with Kite
  - use Tamsin with Alarm Bell
  - {expect: {you: {fp: 3}}}
  - break shield@2 with Cinder
  - break shield@3 with Tusk
  - {refused: use Tamsin with Alarm Bell, rules: [RS-13.2, R47]}
expect: {turn: you, you: {shields: 0, fp: 4}}
closing: No. By default it works once a game, and the fifth shield offers it only if it is unused. The fourth Fierce Point is your new turn's income.
