format: 1
game: obsidian
kind: ruling
title: Paying rests sacrifice cards, and you keep them
teaches: [OC-2.4, OC-3.1, O4]
prose: >
  You have three sacrifice cards and summon Thunder Ram, which costs 3. Are those cards gone?
board:
  phase: summon
  you: {hand: [Thunder Ram, Wisp], sacrifices: 3}
solution:
  - move: summon Thunder Ram
    caption: One card rests for each point of cost.
  - {refused: summon Wisp, rules: [OC-2.4], caption: All three are rested for the rest of this turn.}
  - end
  - move: end
    caption: Your turn comes round, and all three are ready again.
expect: {turn: you, you: {sacrifices: 3, ready-sacrifices: 3, grave: 0}}
closing: No. They only rest, and can pay again on your next turn.
