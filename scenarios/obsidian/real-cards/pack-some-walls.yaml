format: 1
game: obsidian
kind: lesson
title: Pack some walls
prose: >-
  A deck needs **five gates** and a mix of espers, and may add Events. The rulebook sets no size and
  no limit on copies; we suggest 40 cards. Why a mix? This hand is mostly attackers, and Moss
  Troll, with AT 5, is after your last gate. Find the one card with the HP to stop it.
teaches: [OC-4.2, OC-4.3]
board:
  turn: opponent
  phase: attack
  you:
    hand: [Hollow Reaper, Thunder Ram, Pyre Phoenix, Ironbark Elder, Reef Turtle]
    gates: [3]
  opponent:
    field: {1: Moss Troll}
opening:
  - attack Moss Troll > @3
goal:
  text: Save the gate, and win the battle.
  until: attack-ends
  keep:
    you: {gates: 1, grave: 0}
solution:
  - defend with Ironbark Elder
hint: The attacker wins a tie, so you need HP 6 or more. AT is no use to a defender.
mistakes:
  - move: defend with Reef Turtle
    say: HP 5 only ties AT 5, and the attacker wins a tie.
    rules: [OC-4.3]
  - move: defend with Hollow Reaper
    say: Its 5 is AT. It defends with HP 2.
closing: >-
  We suggest giving a quarter of your deck to espers with high HP. Keep one in hand. Now
  [mend a deck that is not legal](?page=decks&game=obsidian&from=practice).
