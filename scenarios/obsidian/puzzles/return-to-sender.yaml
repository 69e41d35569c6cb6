format: 1
game: obsidian
kind: puzzle
title: Return to sender
grade: easy
prose: >-
  Three espers are lined up against your last gate, and you hold a single defender. The opponent's
  hand and deck are empty, but look at what they can pay.
teaches: [OC-5.2, OC-4.2]
open-hands: true
board:
  phase: attack
  you:
    hand: [Riptide, Forked Bolt, Wisp]
    sacrifices: {rested: 2}
    gates: [4]
  opponent:
    field: [Thunder Ram, Moss Troll, Basalt Warden]
    sacrifices: 4
    deck: 0
    gates: [1, 2]
goal:
  text: Survive the opponent's turn.
  turns: 2
  keep:
    you: {gates: 1}
solution:
  - play Forked Bolt
  - play Riptide
  - choose enemy Basalt Warden
  - end
  - defend with Wisp
hint: >-
  An esper sent back to the hand can be summoned again if it is affordable, and we let it attack at
  once.
mistakes:
  - move: play Riptide
    say: Four sacrifice cards bring that one straight back. Return the esper that costs more.
  - move: end
    say: Wisp stops one attack. Both of the others have to be dealt with on your own turn.
closing: The Warden hits softest, but it costs 5, and the opponent has only 4 to summon it with.
