format: 1
game: renshin
kind: ruling
title: Does giving a Rider up count as its defeat?
teaches: [RS-7.1, R58]
prose: Martyr draws a card when it is defeated. You give it up for a Fierce Point.
cards:
  Martyr: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when defeated: draw 1"}
board: {you: {field: {3: Martyr}}}
solution: [sacrifice Martyr]
expect: {you: {hand: 0, fp: 4}}
closing: Not by default. In the same way, paying Stamina for a skill is not being damaged.
