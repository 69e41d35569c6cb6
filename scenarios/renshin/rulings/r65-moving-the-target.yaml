format: 1
game: renshin
kind: ruling
title: Does moving my Rider get it out of an attack?
teaches: [RS-8.1, R65]
prose: Tusk attacks your Kite, and Sidestep moves Kite to the far lane.
cards:
  Sidestep: {type: Utility, cost: 0, text: "move an ally"}
board: {turn: opponent, phase: attack, you: {field: {1: Kite}, hand: [Sidestep]}, opponent: {field: {1: Tusk}}}
solution: [attack Tusk > Kite, play Sidestep, choose @5, block]
expect: {you: {has: {name: Kite, lane: 5, damage: 1}}}
closing: Not by default. The attack follows it.
