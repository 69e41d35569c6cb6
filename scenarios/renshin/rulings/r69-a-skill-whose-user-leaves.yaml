format: 1
game: renshin
kind: ruling
title: I remove the Rider that is aiming a skill at mine. Does the skill land?
teaches: [RS-8.3, R69]
prose: Floe Glacier aims Hoarfrost at your Kite, and you answer by returning it to the hand.
cards:
  Send Off: {type: Utility, cost: 0, text: "return an enemy to hand"}
board: {turn: opponent, phase: attack, you: {field: {3: Kite}, hand: [Send Off]}, opponent: {field: {3: Floe Glacier}}}
solution: [use Floe Glacier with Hoarfrost, play Send Off]
expect: {you: {has: {name: Kite, stunned: false}}, opponent: {fp: 1}}
closing: Not by default. It comes to nothing, and its cost stays paid.
