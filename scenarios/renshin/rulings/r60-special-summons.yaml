format: 1
game: renshin
kind: ruling
title: Do I pay for a Rider that is special summoned?
teaches: [RS-4.6, R60]
prose: Summons is free, and special summons a Rider from your hand. Scout costs 1 and draws a card when Henshined.
cards:
  Summons: {type: Utility, cost: 0, text: "special summon a Level 1 or lower Rider from hand"}
  Scout: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when Henshined: draw 1"}
board: {you: {fp: 0, hand: [Summons, Scout]}}
solution: [play Summons, choose Scout, choose @3]
expect: {you: {has: Scout, hand: 1}}
closing: By default you pay only for the effect, and the Rider's Passive starts as usual.
