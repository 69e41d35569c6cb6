format: 1
game: obsidian
kind: lesson
title: Up again next turn
prose: >-
  The players take turns, and each turn opens with its player drawing two cards. The rulebook
  never says when rested espers stand up again, so we **ready** them then. Four gates, two espers,
  two turns: there is no attack to spare.
teaches: [OC-2.1, OC-2.2, O5]
board:
  phase: attack
  you:
    field: [Ash Hound, Thunder Ram]
    deck: [Reef Turtle, Moss Troll, 18]
  opponent:
    gates: [1, 2, 4, 5]
allow: [attack, next, end]
goal:
  text: Win by the end of your next turn.
  turns: 3
  reach: {winner: you}
solution:
  - attack Ash Hound > @1
  - attack Thunder Ram > @2
  - move: end
    caption: >-
      Your espers are ready again, and you have two new cards. Go on past the Sacrifice and Summon
      steps, which the next chapter explains.
  - next
  - next
  - attack Ash Hound > @4
  - attack Thunder Ram > @5
hint: Attack with both espers, end the turn, and do it all again.
mistakes:
  - move: end
    say: An attack that you do not make is not saved up. Use both espers in each of the two turns.
closing: >-
  Ready, draw two, attack, and hand over. That is the heartbeat of the game. Wherever a lesson
  says “we”, the tutor is filling a gap in the rules.
