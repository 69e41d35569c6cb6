format: 1
title: Skills
blurb: The text on a Rider's card, from special attacks to narrow escapes.
position: 70
order:
  - read-the-small-print
  - the-finisher
  - making-an-entrance
  - true-damage
  - counter-with-true-damage
  - a-little-help
  - gone-in-a-blink
  - slip-the-spell
  - once-each
