format: 1
game: obsidian
kind: lesson
title: They come back
prose: >-
  Despite the name, we take it that paying for an esper does not use your sacrifice cards up. They
  stay rested until your next turn, and then they are ready to pay again. You have two of them, and
  two espers that cost 2 each.
teaches: [OC-2.4]
board:
  phase: summon
  you:
    hand: [Ash Hound, Reef Turtle]
    deck: [Basalt Warden, Glass Colossus, 18]
    sacrifices: 2
allow: [summon, end, next]
goal:
  text: Have both espers on the battlefield by your next turn.
  turns: 3
  reach:
    you: {has: [Ash Hound, Reef Turtle]}
solution:
  - move: summon Ash Hound
    caption: Both sacrifice cards are rested. End the turn, and keep an eye on them.
  - {refused: summon Reef Turtle, rules: [OC-2.4]}
  - end
  - next
  - summon Reef Turtle
hint: Spend everything now. The same two cards will pay again next turn.
mistakes:
  - move: end
    say: >-
      Nothing is gained by saving: two cards left ready are still just two next turn. Summon one
      esper in each turn.
  - move: next
    say: You went past a chance to summon. It takes one esper in each of the two turns.
closing: The Sacrifice zone is an income that returns every turn. Spend it freely.
