format: 1
game: renshin
kind: ruling
title: Our Combination Block fails. How much does each Rider lose?
teaches: [RS-9.7, RS-9.8, R35]
prose: Cairn Landslide, a Level 4, attacks with 80. The Level 1 Kite and the Level 3 Cinder Blaze muster Defense 60.
board:
  turn: opponent
  phase: attack
  you: {field: {2: Cinder Blaze, 3: Kite}}
  opponent: {field: {3: Cairn Landslide}}
opening: [attack Cairn Landslide > Kite]
solution: [block with Cinder Blaze]
expect: {you: {lacks: Kite, has: {name: Cinder Blaze, damage: 1}}}
closing: Each loses its own Level difference. That is 3 for Kite, who falls, and 1 for Cinder Blaze.
readings:
  - switches: {group-block-damage: target-level}
    text: Everyone loses what the target does, so Cinder Blaze loses 3 as well.
    expect: {you: {lacks: Kite, has: {name: Cinder Blaze, damage: 3}}}
