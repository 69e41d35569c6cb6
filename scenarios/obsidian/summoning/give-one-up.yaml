format: 1
game: obsidian
kind: lesson
title: Give one up
prose: >-
  Where do sacrifice cards come from? Once a turn, before you summon, you may **sacrifice** a card
  from your hand by laying it face down in the zone, and we let it pay straight away. You have three
  there, and Moss Troll costs 4.
teaches: [OC-2.3, O3]
board:
  you:
    hand: [Moss Troll, Glass Colossus]
    sacrifices: 3
allow: [sacrifice, summon, next]
goal:
  text: Summon Moss Troll this turn.
  reach:
    you: {has: Moss Troll}
solution:
  - move: sacrifice Glass Colossus
    caption: Face down, even a Colossus is worth exactly 1. That makes four.
  - summon Moss Troll
hint: One of these two cards is far out of your reach. It can still be useful face down.
mistakes:
  - move: sacrifice Moss Troll
    say: Now you can pay 4, but the Troll is part of the money. Give up the other card.
  - move: next
    say: The moment to sacrifice has passed, and three cards cannot pay a cost of 4.
closing: We count every card the same face down, so give up the one that you will miss least.
