format: 1
title: Puzzles
blurb: The opponent now finds the best reply. Count the attacks and the defenders before you move.
position: 200
order:
  - small-change
  - return-to-sender
  - next-please
  - three-is-a-crowd
  - out-with-the-tide
  - keep-the-change
  - the-battle-not-to-win
  - do-not-corner-it
  - buried-treasure
  - friendly-fire
