format: 1
game: renshin
kind: ruling
title: A Level 0 beats a Level 4. How much damage is that?
teaches: [RS-9.5, RS-10.1, R29]
prose: Cinder Spark has been boosted to Attack 40. Cinder Wildfire Blocks with Defense 30, and has 4 Stamina.
board:
  phase: attack
  you: {field: {3: {card: Cinder Spark, boost: {attack: 20}}}}
  opponent: {field: {3: Cinder Wildfire}}
solution: [attack Cinder Spark > Cinder Wildfire, block]
expect: {opponent: {riders: 0}}
closing: Four, and the Level 4 falls. The damage is the gap between the Levels, whichever Rider is the higher.
readings:
  - switches: {level-difference: signed}
    text: The winner's Level minus the loser's is below 1, so the damage is the minimum of 1.
    expect: {opponent: {has: {name: Cinder Wildfire, damage: 1}}}
