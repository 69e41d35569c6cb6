format: 1
game: obsidian
kind: ruling
title: A step with nothing to work on is passed over
teaches: [OC-5.2, O22]
prose: False Alarm destroys an enemy and then draws a card. The opponent has no esper.
cards:
  False Alarm: {type: Event, effect: destroy an enemy; draw 1}
board:
  phase: summon
  you: {hand: [False Alarm], sacrifices: 1}
solution: [play False Alarm]
expect: {you: {hand: 1}, cited: [O22]}
closing: By default you still draw.
