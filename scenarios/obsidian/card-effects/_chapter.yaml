format: 1
title: Effects, Events and Ultimates
blurb: The words on the cards, what they cost, and when to use them.
position: 40
order:
  - a-grand-entrance
  - shout-before-you-charge
  - pay-with-a-rested-card
  - before-the-bolt
  - once-in-a-game
  - gone-for-good
