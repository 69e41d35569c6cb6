format: 1
game: renshin
kind: lesson
title: At any moment
prose: >-
  A **Utility** is a card that you show from your hand and may play at any time, even during the
  opponent's attack. We send it to the Singularity once it is used. Jolt is about to finish off
  Rivet. You hold two Utilities and 1 Fierce Point.
teaches: [RS-13.5, RS-15.7]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      3: {card: Rivet, damage: 1}
    hand: [Battle Cry, Bin Lid]
    maiden: Wren
  opponent:
    fp: 1
    field: {3: Jolt}
    maiden: Isolde
opening:
  - attack Jolt > Rivet
goal:
  text: Keep Rivet on the field.
  until: attack-ends
  keep:
    you: {has: Rivet}
solution:
  - play Bin Lid
  - block
hint: >-
  After the Utility you will have no Fierce Points. Which answer is left, and which card helps it?
mistakes:
  - move: play Battle Cry
    say: >-
      Attack 50 would win a Counter, but Battle Cry took the Fierce Point that the Counter needs.
      Bin Lid helps the answer that is free.
  - move: dodge
    say: Speed 10 cannot escape Speed 40. The help was in your hand.
  - move: counter
    say: Attack 30 loses to 40, and now there is nothing left to pay for a Utility.
  - move: pass
    say: >-
      That was the last moment to play Bin Lid. As we read “any time”, it is too late once the
      numbers are compared.
closing: >-
  A Utility and a spare Fierce Point can turn any fight. Remember that the opponent's hand may hold
  one too.
