format: 1
game: obsidian
kind: ruling
title: Defending is free
teaches: [OC-4.2, O10]
prose: >
  Thunder Ram attacks. You hold Basalt Warden, which costs 5, and all your sacrifice cards are
  rested. Can it defend?
board:
  turn: opponent
  phase: attack
  you: {hand: [Basalt Warden], sacrifices: {rested: 5}}
  opponent: {field: [Thunder Ram]}
opening: [attack Thunder Ram > gate@3]
solution: [defend with Basalt Warden]
expect: {you: {gates: 5, hand: 0}}
closing: Yes. The cost is for summoning, and the rulebook asks nothing of a defender.
readings:
  - switches: {defence-cost: paid}
    text: What you spent on your own turn is still rested, so you cannot pay and the gate falls.
    solution:
      - {refused: defend with Basalt Warden, rules: [OC-4.2, O10]}
      - decline
    expect: {you: {gates: 4, hand: 1}}
