format: 1
game: renshin
kind: lesson
title: Gone in a blink
prose: >-
  Last Stop is coming with 80 damage at Speed 90, and none of Kite Updraft's numbers comes close.
  Look for the word **immediately** on her card. It marks a skill that she can use while she is the
  one under attack.
teaches: [RS-9.17]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      4: {card: Kite Updraft, damage: 1}
    maiden: Wren
  opponent:
    fp: 2
    field:
      3: {card: Jolt Thunderhead, under: [Jolt]}
    maiden: Isolde
opening:
  - attack Jolt Thunderhead with Last Stop > Kite Updraft
goal:
  text: Escape the Finisher.
  until: attack-ends
  keep:
    you: {has: Kite Updraft}
solution:
  - use Kite Updraft with Slip
hint: Block, Dodge and Counter all compare numbers. Slip compares nothing.
mistakes:
  - move: dodge
    say: Speed 50 is quick, but this Finisher has 90. A Dodge can be outrun; Slip cannot.
  - move: block
    say: Defense 20 against 80. Her skill was the way out.
  - move: counter
    say: Attack 40 loses to 80. The same Fierce Point would have paid for Slip.
closing: Before you give a Rider up for lost, read its card.
