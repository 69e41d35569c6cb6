format: 1
game: obsidian
kind: lesson
title: Lose the battle, keep the gate
prose: >-
  Moss Troll is coming for your last gate with AT 5, and all you hold is Wisp. It has no hope of
  winning. But the rulebook destroys a gate only when you choose *not* to defend it.
teaches: [OC-4.4, O13]
board:
  turn: opponent
  phase: attack
  you:
    hand: [Wisp]
    gates: [3]
  opponent:
    field: [Moss Troll]
    gates: [1, 2]
opening:
  - attack Moss Troll > @3
goal:
  text: Keep your last gate.
  until: attack-ends
  keep:
    you: {gates: 1}
solution:
  - defend with Wisp
hint: As we read it, a defender does not have to win. It only has to turn up.
mistakes:
  - move: decline
    say: >-
      Wisp is safe, and the game is lost. On our reading, even a beaten defender would have kept the
      gate.
closing: >-
  As we read it, a defended gate is safe whoever wins the battle. So every esper in your hand,
  however feeble, stops one attack.
