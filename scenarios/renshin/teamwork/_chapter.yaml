format: 1
title: Teamwork
blurb: Neighbours can attack as one, and Block as one.
position: 60
order:
  - two-against-one
  - close-ranks
  - nowhere-to-run
  - the-highest-level-counts
  - shoulder-to-shoulder
  - all-fall-together
