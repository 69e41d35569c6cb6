format: 1
game: renshin
kind: ruling
title: Who gets a Reality's Conditional Buff?
teaches: [RS-13.3, RS-13.4]
prose: >
  Last Bridge takes 10 Defense from every Rider, and gives +20 Attack to a side with two shields or
  fewer. You have two, and the opponent has five.
board:
  phase: attack
  reality: Last Bridge
  you: {shields: 2, field: {3: Otter}}
  opponent: {field: {3: Cairn}}
solution: [attack Otter > Cairn, block]
expect:
  you: {has: {name: Otter, attack: 40, defense: 10}}
  opponent: {has: {name: Cairn, attack: 20, defense: 30, damage: 1}}
closing: Whichever side meets the condition, whoever brought the card. The Passive Buff is for both.
