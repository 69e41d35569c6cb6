format: 1
game: renshin
kind: ruling
title: Does any level-up remove a stun, or only Super and Final?
teaches: [RS-7.7, RS-14.4, R23]
prose: Floe Drift, a Level 1, is stunned and hurt. You hold the Level 2 Floe.
board:
  you: {field: {3: {card: Floe Drift, status: stunned, damage: 1}}, hand: [Floe]}
solution: [henshin Floe > @3]
expect: {you: {has: {name: Floe, stunned: false, damage: 0}}}
closing: Any rise in Level does. The stun does not stop a Henshin on your own turn.
