format: 1
game: obsidian
kind: lesson
title: Pay the price
prose: >-
  Espers start in your hand, and you **summon** them to the **battlefield**, the space from which
  they attack. The face-down cards in your **Sacrifice zone** pay for it: as we read the rule, you
  rest one for each point of the esper's **cost**. You have three.
teaches: [OC-3.1, O4]
board:
  phase: summon
  you:
    hand: [Ash Hound, Thunder Ram, Moss Troll]
    sacrifices: 3
allow: [summon]
goal:
  text: Summon the costliest esper that you can afford.
  reach:
    you: {has: Thunder Ram}
solution:
  - {refused: summon Moss Troll, rules: [OC-3.1]}
  - summon Thunder Ram
hint: Three ready sacrifice cards pay for a cost of up to 3. Read the cost on each card.
mistakes:
  - move: summon Ash Hound
    say: Ash Hound costs only 2, and the one card left over cannot pay for anything bigger.
closing: Three cards rested, one Ram on the battlefield. Moss Troll must wait for a fourth.
