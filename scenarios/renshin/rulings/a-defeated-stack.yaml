format: 1
game: renshin
kind: ruling
title: When a Level 3 falls, does its lower form stay?
teaches: [RS-4.5, RS-10.1, RS-10.2]
prose: Kite Gale is on her last Stamina, with Kite beneath her. Tusk Rampage beats her Block.
board:
  phase: attack
  you: {field: {3: Tusk Rampage}}
  opponent: {field: {3: {card: Kite Gale, under: [Kite], damage: 3}}}
solution: [attack Tusk Rampage > Kite Gale, block]
expect: {opponent: {riders: 0, singularity: 2, shields: 5}}
closing: No. The stack is one Rider, and all of it goes to the Singularity.
