format: 1
game: renshin
kind: ruling
title: May I use a skill from my hand on the opponent's turn?
teaches: [RS-15.7, R64]
prose: Patron has a skill that gains 2 FP from your hand. The opponent is leaving their Jingle Phase.
cards:
  Patron: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, ability: "Gift: from hand: gain 2 FP"}
board: {turn: opponent, you: {fp: 0, hand: [Patron]}}
solution: [next, use Patron with Gift]
expect: {you: {fp: 2, hand: 0, singularity: 1}}
closing: By default yes, whenever you could play a Utility. The card then goes to the Singularity.
