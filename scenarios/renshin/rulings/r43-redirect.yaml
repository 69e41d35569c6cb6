format: 1
game: renshin
kind: ruling
title: I special summon in front of the shield. What can that Rider do?
teaches: [RS-15.9, RS-15.7, R43]
prose: Tusk attacks your shield in lane 3. You hold Trapdoor, who can summon itself, and Cairn stands in lane 2.
board:
  turn: opponent
  phase: attack
  you: {field: {2: Cairn}, hand: [Trapdoor]}
  opponent: {field: {3: Tusk}}
opening: [break shield@3 with Tusk]
solution:
  - use Trapdoor with Ambush
  - choose @3
  - {refused: dodge, rules: [RS-15.9]}
  - {refused: block with Cairn, rules: [RS-15.9, R43]}
  - block
expect: {you: {shields: 5, lacks: Trapdoor}, opponent: {fp: 2}}
closing: It Blocks a Normal Attack, alone. The shield is safe even though Trapdoor falls.
