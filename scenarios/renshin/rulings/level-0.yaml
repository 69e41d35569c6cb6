format: 1
game: renshin
kind: ruling
title: Can a Level 0 break a shield, or be given up for a Fierce Point?
teaches: [RS-7.1, RS-8.5]
prose: Cinder Spark is Level 0, and faces five open shields.
board:
  you: {field: {3: Cinder Spark}}
solution:
  - {refused: sacrifice Cinder Spark, rules: [RS-7.1]}
  - next
  - {refused: break shield@3 with Cinder Spark, rules: [RS-8.5]}
expect: {you: {riders: 1}, opponent: {shields: 5}}
closing: Neither. Both take a Rider of Level 1 or higher.
