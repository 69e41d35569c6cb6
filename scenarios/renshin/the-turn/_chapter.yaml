format: 1
title: Running your turn
blurb: Where Fierce Points and cards come from, and why you should not spend them all.
position: 40
order:
  - riders-earn-their-keep
  - keep-one-back
  - no-prize-for-hoarding
  - two-for-one
  - one-last-favour
  - stand-in-the-way
