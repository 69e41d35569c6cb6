format: 1
game: renshin
kind: ruling
title: Where does a replaced Reality go?
teaches: [RS-13.3, R62]
prose: Wrong Turning replaces the opponent's Reality with the top card of your pile.
board: {you: {hand: [Wrong Turning]}}
solution: [play Wrong Turning]
expect: {opponent: {singularity: 0}, cited: [R62]}
closing: By default it goes under its owner's Reality pile, and not to the Singularity.
