format: 1
title: At a real table
blurb: Lay out a table, read the cards, play a game through with the coach, and build a deck.
position: 50
order:
  - lay-out-the-table
  - three-numbers
  - three-kinds-of-card
  - the-last-card
  - your-first-game
  - pack-some-walls
  - pack-cheap-cards
