format: 1
title: Summoning
blurb: Turn spare cards into a purse that refills, and spend it on espers.
position: 20
order:
  - pay-the-price
  - give-one-up
  - they-come-back
  - three-small-beat-one-big
  - the-first-turn
