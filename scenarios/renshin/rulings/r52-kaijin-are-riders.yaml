format: 1
game: renshin
kind: ruling
title: Does a Kaijin count as a Rider?
teaches: [RS-6.2, R52]
prose: Your turn is about to begin, on 0 FP. Your only card on the field is Tusk, a Level 1 Kaijin.
board:
  turn: opponent
  you: {fp: 0, field: {3: Tusk}}
solution: [end, {expect: {you: {fp: 2}}}, next, next, break shield@3 with Tusk]
expect: {opponent: {shields: 4}}
closing: Yes, and so does a Pseudo-Rider. They earn Fierce Points, attack and defend like any other.
