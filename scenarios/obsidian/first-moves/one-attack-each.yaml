format: 1
game: obsidian
kind: lesson
title: One attack each
prose: >-
  To attack, an esper **rests**: it turns sideways, and cannot attack again while it stays so. Moss
  Troll has had its go. That leaves two very small espers, but a gate has no strength of its own,
  and falls to any attack that nobody stops.
teaches: [OC-4.1, OC-4.4]
board:
  phase: attack
  you:
    field: {1: {card: Moss Troll, rested: true}, 2: Wisp, 3: Cinder Pup}
  opponent:
    gates: [2, 3, 5]
allow: [attack, end]
goal:
  text: Destroy two more gates this turn.
  reach:
    opponent: {gates: 1}
solution:
  - {refused: attack Moss Troll > @2, rules: [OC-4.1]}
  - move: attack Wisp > @2
    caption: A tiny esper, and the gate is just as broken. Who is still upright?
  - attack Cinder Pup > @5
hint: Only an upright esper can attack, and its size does not matter to a gate.
mistakes:
  - move: end
    say: >-
      You still had an upright esper. The rulebook sets no limit on attacks, so we let each one
      attack before you end the turn.
closing: On our reading, count your upright espers and you have counted your attacks.
