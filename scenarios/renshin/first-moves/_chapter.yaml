format: 1
title: First moves
blurb: Win a game in one move, then learn how to get there.
position: 10
order:
  - win-in-one-move
  - break-a-shield
  - henshin
  - straight-into-action
  - too-small-for-shields
  - one-action-each
