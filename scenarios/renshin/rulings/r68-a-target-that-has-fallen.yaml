format: 1
game: renshin
kind: ruling
title: All attacks are declared first. What if a target falls early?
teaches: [RS-8.1, R25, R68]
prose: Under this reading you declare two attacks on Jolt, which has 1 Stamina.
switches: {attacks: declare-all}
board: {phase: attack, you: {field: {2: Kite, 3: Cinder}}, opponent: {field: {1: Floe, 3: Jolt}}}
solution:
  - attack Cinder > Jolt
  - attack Kite > Jolt
  - next
  - {move: block, caption: Jolt falls to the first attack.}
  - next
expect: {you: {fp: 1}, opponent: {riders: 1, has: {name: Floe, damage: 0}}}
closing: By default the second attack comes to nothing. It finds no new target, and its cost is not given back.
