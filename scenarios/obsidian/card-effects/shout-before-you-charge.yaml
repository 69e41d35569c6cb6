format: 1
game: obsidian
kind: lesson
title: Shout before you charge
prose: >-
  An **Event** is a card that does one thing, for the price of one card from your Sacrifice zone,
  and we send both to the Grave. We allow Events on your own turn, but not once a battle has begun.
  Reef Turtle is waiting in the opponent's hand for your Ash Hound.
teaches: [OC-5.2, O15]
open-hands: true
board:
  phase: attack
  you:
    field: [Ash Hound]
    hand: [Battle Cry]
    sacrifices: 2
  opponent:
    hand: [Reef Turtle]
    gates: [2, 3]
replies:
  - defend with Reef Turtle
allow: [play, attack]
goal:
  text: Defeat Reef Turtle.
  reach:
    opponent: {grave: 1}
solution:
  - move: play Battle Cry
    caption: Ash Hound has AT 6 for this turn, and you have one sacrifice card fewer.
  - attack Ash Hound > @2
hint: AT 3 will not beat HP 5, and you get no chance to mend that in the middle of the battle.
mistakes:
  - move: attack
    say: The battle was over before you could play anything. Battle Cry has to come first.
    rules: [OC-5.2, O15]
closing: >-
  Play the Event, then attack. On our reading, a battle itself holds no surprise but the defender.
