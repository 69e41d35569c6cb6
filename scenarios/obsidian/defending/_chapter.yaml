format: 1
title: Defending
blurb: Keep your gates standing with the espers in your hand.
position: 30
order:
  - defend-from-your-hand
