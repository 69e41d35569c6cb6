format: 1
game: renshin
kind: ruling
title: What goes back when a stack is returned to the hand?
teaches: [RS-7.5, R61]
prose: The opponent's Floe stands on Floe Cub, and you return it to the hand.
cards:
  Send Off: {type: Utility, cost: 0, text: "return an enemy to hand"}
board: {you: {hand: [Send Off]}, opponent: {field: {3: {card: Floe, under: [Floe Cub]}}}}
solution: [play Send Off]
expect: {opponent: {riders: 0, hand: 2, singularity: 0}}
closing: By default both cards do.
