format: 1
game: obsidian
kind: lesson
title: Let one through
prose: >-
  We charge nothing to defend, but you never have to, and with five gates you can spare one. Moss
  Troll is attacking now, and Thunder Ram comes next. Reef Turtle can meet only one of them.
teaches: [OC-4.2, OC-4.4]
board:
  turn: opponent
  phase: attack
  you:
    hand: [Reef Turtle]
  opponent:
    field: [Moss Troll, Thunder Ram]
opening:
  - attack Moss Troll > @1
replies:
  - attack Thunder Ram > @2
goal:
  text: Send one of the attackers to the Grave.
  reach:
    opponent: {grave: 1}
solution:
  - move: decline
    caption: One gate down, and Reef Turtle is still in your hand. Here comes the Ram.
  - defend with Reef Turtle
hint: A gate will fall whatever you do. Which of the two attackers has less AT than the Turtle's HP?
mistakes:
  - move: defend with Reef Turtle
    say: >-
      AT 5 matches HP 5, so the Turtle is lost, and the Ram takes a gate anyway. Wait for the battle
      that you can win.
  - move: decline
    say: That was the one to stop. The Ram's AT 4 is below the Turtle's HP 5.
closing: One gate was lost either way. This way, the opponent is an esper down and you are not.
