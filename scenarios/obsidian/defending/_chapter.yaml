format: 1
title: Defending
blurb: Keep your gates standing with the espers in your hand, and get past those in theirs.
position: 30
order:
  - defend-from-your-hand
  - lose-the-battle-keep-the-gate
  - no-help-from-the-battlefield
  - a-tie-goes-to-the-attacker
  - big-is-not-safe
  - let-one-through
  - the-defender-stays
