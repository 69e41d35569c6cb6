format: 1
game: renshin
kind: lesson
title: Only ever upward
prose: >-
  You can also Henshin a card on top of a Rider, paying its cost as usual; we take it that both must
  be forms of one character. The new card's Level must be the same or higher, never lower. The pile
  is called a **stack**, and we have it fight as its top card.
teaches: [RS-7.6]
board:
  reality: Open Field
  you:
    fp: 3
    field: {3: Floe Cub}
    hand: [Floe, Floe Drift]
    maiden: Wren
  opponent:
    fp: 0
    maiden: Isolde
allow: [henshin > @3]
goal:
  text: Build one stack from all three forms of Floe.
  reach:
    you: {has: {cards: 3}}
solution:
  - move: henshin Floe Drift > @3
    caption: Going to a higher Level is called a **Level Up**. One more to go.
  - henshin Floe > @3
hint: Put the Levels in order, lowest first.
mistakes:
  - move: henshin Floe > @3
    say: >-
      We allow skipping a Level, but there is no way back. Level 1 Floe Drift cannot go on top of
      Level 2.
closing: >-
  Three cards, one Rider. A stack has one action, and if it is defeated, all of its cards go
  together.
