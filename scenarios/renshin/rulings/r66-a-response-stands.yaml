format: 1
game: renshin
kind: ruling
title: My Rider is rooted after it chose to Dodge. Does it still Dodge?
teaches: [RS-14.2, R66]
prose: Your Otter is fast enough to Dodge Tusk. The opponent roots it once you have chosen.
cards:
  Net: {type: Utility, cost: 0, text: "root an enemy"}
board: {turn: opponent, phase: attack, you: {field: {3: Otter}}, opponent: {field: {3: Tusk}, hand: [Net]}}
solution: [attack Tusk > Otter, dodge, play Net]
expect: {you: {has: {name: Otter, rooted: true, damage: 0}}}
closing: By default it does. A response stands once it is chosen.
