format: 1
game: obsidian
kind: lesson
title: Three numbers on an esper
prose: >-
  An esper has a **summon cost**, an **AT** for when it attacks, and an **HP** for when it defends.
  The code at its foot, such as `DEM/OC-006`, only names the card: this rulebook has no rarities.
  You have three sacrifice cards, and the opponent holds Tide Caller, with HP 4.
teaches: [OC-3.1, OC-4.3]
open-hands: true
board:
  phase: summon
  you:
    hand: [Moss Troll, Reef Turtle, Thunder Ram, Ash Hound]
    sacrifices: {ready: 3}
  opponent:
    hand: [Tide Caller]
replies: [defend with Tide Caller]
allow: [summon, next, attack]
goal:
  text: Beat Tide Caller in battle.
  reach:
    opponent: {grave: 1}
solution:
  - {refused: summon Moss Troll, rules: [OC-3.1]}
  - move: summon Thunder Ram
    caption: Cost 3 is within your means, and AT 4 is enough against HP 4. We let it attack at once.
  - next
  - attack Thunder Ram > @1
hint: You need a cost of 3 or less, and an AT of 4 or more. Your own HP does not come into it.
mistakes:
  - move: summon Reef Turtle
    say: Its 5 is HP, the number for defending. It attacks with AT 1.
  - move: summon Ash Hound
    say: AT 3 falls one short of HP 4, and too little is left to pay for anything stronger.
closing: Read the cost first. Then read AT if you mean to summon it, and HP if you mean to defend.
