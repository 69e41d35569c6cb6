format: 1
game: renshin
kind: lesson
title: An ambush at the shield
prose: >-
  Tusk is about to break your last shield, and nobody is guarding it. But some cards can **special
  summon** a Rider, which we take to mean putting it on the field without the usual Henshin. If it
  lands in front of that shield, the attack hits it instead, and it may only Block.
teaches: [RS-15.9, RS-15.7]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    hand: [Trapdoor]
    shields: [4]
    maiden: Wren
  opponent:
    fp: 1
    field: {2: Tusk}
    maiden: Isolde
opening:
  - break shield@4 with Tusk
goal:
  text: Save your last shield.
  until: attack-ends
  keep:
    you: {shields: 1}
solution:
  - use Trapdoor with Ambush
  - choose @4
  - block
hint: Read the card in your hand, then look at which lane the shield is in.
mistakes:
  - move: choose
    say: >-
      Trapdoor came up in the wrong place. Only a Rider in front of the shield, in lane 4, draws the
      attack.
  - move: pass
    say: Nothing stood in the way, so the shield broke. Trapdoor was made for this moment.
closing: >-
  Trapdoor fell, but on our reading the shield stands. An open lane is not always as open as it
  looks.
