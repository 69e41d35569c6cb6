format: 1
game: obsidian
kind: lesson
title: A grand entrance
prose: >-
  Some espers have a **summon effect**, which happens once, as they arrive, at no extra cost. The
  opponent has one gate left and one defender for it. You can pay for one attacker, so select the
  cards in your hand and read them.
teaches: [OC-3.2]
open-hands: true
board:
  phase: summon
  you:
    hand: [Thunder Ram, Whisper Thief]
    sacrifices: 3
  opponent:
    hand: [Pebble Sentry]
    gates: [4]
replies:
  - defend with Pebble Sentry
allow: [summon, next, attack]
goal:
  text: Get past the defender and win.
  reach: {winner: you}
solution:
  - move: summon Whisper Thief
    caption: To discard is to put a card from the hand in the Grave. That was their only one.
  - next
  - attack Whisper Thief > @4
hint: Beating the Sentry in battle will not break the gate. It must be gone before you attack.
mistakes:
  - move: summon Thunder Ram
    say: >-
      The Ram can beat Pebble Sentry, but on our reading a defended gate stands, and you have no
      second attack.
  - move: next
    say: There is nobody to attack with yet. Summon before you go on.
closing: The weaker esper won the game. Read the words before you compare the numbers.
