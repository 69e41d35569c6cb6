format: 1
title: Attacking
blurb: Attack decides who wins. Levels decide how much it hurts.
position: 20
order:
  - beat-the-defense
  - compared-not-subtracted
  - mind-the-gap
  - clear-the-lane
  - the-bigger-they-are
