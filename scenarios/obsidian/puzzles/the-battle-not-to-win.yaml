format: 1
game: obsidian
kind: puzzle
title: The battle not to win
grade: medium
prose: >-
  Three attackers face your two gates and two defenders, which should be just enough. Duelling Mantis
  comes first, and Reef Turtle would beat it. Read the other enemies before you enjoy that.
teaches: [OC-4.2, OC-4.4]
board:
  turn: opponent
  phase: attack
  you:
    hand: [Reef Turtle, Wisp]
    gates: [2, 4]
  opponent:
    field: [Duelling Mantis, Thunder Ram, Gale Falcon]
    sacrifices: {rested: 1}
opening:
  - attack Duelling Mantis > @2
replies:
  - attack Thunder Ram > @4
  - attack Gale Falcon > @4
goal:
  text: Survive this turn.
  keep:
    you: {gates: at least 1}
solution:
  - decline
  - defend with Wisp
  - defend with Reef Turtle
hint: Two of these espers can attack twice. One has to win a battle first, and the other only has to live.
mistakes:
  - move: defend with Reef Turtle
    say: >-
      A fine win, but the Turtle was your only way to destroy Gale Falcon, which will now attack
      twice with Second Wind.
  - move: defend with Wisp
    say: >-
      Wisp loses, and that attacker gets another go. Keep Wisp for the one that attacks just once.
  - move: decline
    say: You could spare one gate, and only one. Every attack after that has to be met.
closing: With no battle to win, the Mantis stayed rested. That kept the Turtle free for the Falcon.
