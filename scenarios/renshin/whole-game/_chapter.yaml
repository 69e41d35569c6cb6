format: 1
title: A whole game
blurb: From the first shuffle to the capture, and the traps at both ends.
position: 100
order:
  - the-opening-hand
  - going-first
  - the-trapdoor
  - the-fifth-shield-is-not-the-win
  - the-last-protector
  - the-bottom-of-the-deck
  - bring-it-home
  - your-first-game
