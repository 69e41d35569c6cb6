format: 1
title: Puzzles
blurb: The opponent now finds the best reply. Plan the whole line before you make the first move.
position: 200
order:
  - a-job-for-everyone
  - good-neighbours
  - the-immovable-object
  - one-lid-fits-all
  - everything-on-kite
  - cash-back
  - make-him-flinch
  - now-or-never
  - it-will-not-lie-down
  - dust-in-her-eyes
  - something-from-nothing
  - the-least-bad-answer
  - he-works-alone
  - put-out-the-flare
  - a-tap-on-the-shoulder
  - one-more-pair-of-hands
  - lose-to-win
  - where-there-is-smoke
  - the-slippery-one-first
  - the-gauntlet
