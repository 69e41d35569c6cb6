format: 1
game: renshin
kind: ruling
title: Can I play a card that has just come out of my shields?
teaches: [RS-5.5, R11]
prose: >
  Your hand is empty. Cinder breaks the shield in lane 1, which turns out to be Bin Lid. Then Tusk
  attacks Kite.
board:
  turn: opponent
  phase: attack
  you: {field: {3: Kite}, shields: {1: Bin Lid, 2: Otter, 3: Cairn}}
  opponent: {field: {1: Cinder, 3: Tusk}}
solution: [break shield@1 with Cinder, attack Tusk > Kite, play Bin Lid, block]
expect: {you: {fp: 2, has: {name: Kite, damage: 0}}}
closing: Yes, at its usual cost and timing. Nobody looks at a shield before it breaks, and the attacker is not shown it.
