format: 1
title: Crowd control
blurb: Rooted and frozen Riders, how long they stay so, and how to get free.
position: 90
order:
  - rooted-not-helpless
  - freeze-then-strike
  - how-long-is-two-rounds
  - break-the-ice
  - dust-in-the-eyes
  - dragged-aside
