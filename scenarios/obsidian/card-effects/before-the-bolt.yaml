format: 1
game: obsidian
kind: lesson
title: Answer it in advance
prose: >-
  The opponent holds Forked Bolt, which destroys an esper with 3 HP or less. We allow Events only on
  your own turn, so you will get no chance to answer it as it is played. Whatever is to save Thunder
  Ram must be done now. You have one sacrifice card to spend.
teaches: [OC-5.2, O15]
open-hands: true
board:
  phase: attack
  you:
    field:
      1: {card: Thunder Ram, rested: true}
    hand: [Battle Cry, Stone Skin]
    sacrifices: {rested: 1}
  opponent:
    hand: [Forked Bolt]
    sacrifices: {ready: 2}
replies: [play Forked Bolt]
goal:
  text: Keep Thunder Ram through the opponent's turn.
  turns: 2
  keep:
    you: {has: Thunder Ram}
solution:
  - move: play Stone Skin
    caption: HP 5 is out of Forked Bolt's reach, and it lasts through their turn.
  - end
hint: Forked Bolt looks at HP. Which of your Events changes that, and for how long?
mistakes:
  - move: end
    say: Forked Bolt struck, and Stone Skin could only sit in your hand. Play it before you end the turn.
  - move: play Battle Cry
    say: More AT is no help against Forked Bolt, and that used up your only sacrifice card.
closing: On our reading, all that you do on their turn is defend. Look ahead before you end your own.
