format: 1
game: obsidian
kind: ruling
title: A bonus for each ally misses a defender
teaches: [OC-4.3, O25]
prose: Your Warden gives each ally +2 HP. You defend against AT 3 with an esper of HP 2.
board:
  turn: opponent
  phase: attack
  you:
    field: [{name: Warden, at: 1, hp: 4, effect: give each ally +2 HP}]
    hand: [{name: Squire, at: 1, hp: 2}]
  opponent: {field: [{name: Raider, at: 3, hp: 1}]}
solution: [attack Raider > gate@1, defend with Squire]
expect: {you: {grave: 1}, opponent: {has: Raider}, cited: [O25]}
closing: By default a defender is not on the battlefield yet, so it has HP 2 and loses.
