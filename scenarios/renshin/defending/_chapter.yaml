format: 1
title: Defending
blurb: Block, Dodge or Counter. Each one compares a different number.
position: 40
order:
  - a-tie-is-fast-enough
  - a-block-costs-nothing
  - hit-back-harder
