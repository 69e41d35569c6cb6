format: 1
title: Defending
blurb: Block, Counter or Dodge. Each compares a different number, and each treats a tie its own way.
position: 30
order:
  - a-block-costs-nothing
  - hit-back-harder
  - nobody-wins-a-tied-counter
  - a-tie-is-fast-enough
  - too-quick-to-dodge
  - spend-it-where-it-counts
