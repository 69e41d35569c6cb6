format: 1
title: Utilities, Maidens and Realities
blurb: Three kinds of card that never fight, and often decide the fight.
position: 80
order:
  - at-any-moment
  - two-is-the-limit
  - the-same-trick-twice
  - a-word-from-your-maiden
  - sound-the-alarm
  - the-ground-you-fight-on
  - home-advantage
