format: 1
title: At a real table
blurb: Lay out a table, read any card that you are handed, and build a deck to bring.
position: 110
order:
  - lay-out-the-table
  - dice-on-the-cards
  - four-kinds-of-card
  - six-numbers
  - rare-is-not-stronger
  - three-of-each
  - every-form-needs-a-base
  - bring-your-own-ground
