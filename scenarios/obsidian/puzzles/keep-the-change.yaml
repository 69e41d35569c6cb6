format: 1
game: obsidian
kind: puzzle
title: Keep the change
grade: medium
prose: >-
  You have four sacrifice cards, a summon to make and two Events to pay for. It should be impossible
  to have three left standing. Your Grave holds Static Sprite and Moss Troll.
teaches: [OC-3.2, OC-2.4, O15]
board:
  phase: summon
  you:
    hand: [Wisp, Root Tender, Forked Bolt, Grave Call]
    grave: [Static Sprite, Moss Troll]
    sacrifices: 4
  opponent:
    field: [Thunder Ram]
allow: [summon, play]
goal:
  text: Destroy Thunder Ram, and be left with two espers and 3 ready sacrifice cards.
  reach:
    you: {espers: at least 2, ready-sacrifices: at least 3}
    opponent: {lacks: Thunder Ram}
solution:
  - summon Root Tender
  - play Forked Bolt
  - choose Blank card#rested
  - play Grave Call
  - choose Blank card#rested
  - choose Static Sprite
hint: >-
  We let rested cards pay for Events, and one esper can ready another card. How many rested cards is
  that?
mistakes:
  - move: summon Wisp
    say: Wisp is cheaper, but it leaves just one rested card, and you have a use for three.
  - move: choose Moss Troll
    say: The Troll is bigger, but it readies nothing. We count reviving as a summon, effect and all.
  - move: play
    say: That took a ready card. Make some rested ones first, and pay with those.
closing: Root Tender made three rested cards. Two paid for the Events, and the Sprite stood the third up.
