format: 1
game: renshin
kind: ruling
title: Do my opponent's Riders earn me Fierce Points?
teaches: [RS-6.2, R13]
prose: >
  Your turn is about to begin, on 3 FP. You have a Level 0, a Level 1 and a Level 2 stacked on a
  Level 1. The opponent has two Level 1 Riders.
board:
  turn: opponent
  you: {fp: 3, field: {1: Cinder Spark, 2: Kite, 3: {card: Floe, under: [Floe Drift]}}}
  opponent: {fp: 3, field: {1: Otter, 2: Cairn}}
solution: [end]
expect: {you: {fp: 6}, opponent: {fp: 3}}
closing: No. You gain 1 for the turn, 1 for Kite and 1 for the stack. Only the turn player gains.
