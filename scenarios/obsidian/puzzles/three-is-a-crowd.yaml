format: 1
game: obsidian
kind: puzzle
title: Three is a crowd
grade: medium
prose: >-
  The opponent will defend gate 4 with everything they hold. Rally could give you the extra attack
  that you need, if only one of your espers lived through its first.
teaches: [OC-4.3, O11]
open-hands: true
board:
  phase: attack
  you:
    field: [Lone Lynx, Cinder Pup, Wisp]
    hand: [Rally]
    sacrifices: {rested: 1}
  opponent:
    hand: [Pebble Sentry, Thunder Ram, Moss Troll]
    gates: [2, 4]
goal:
  text: Destroy gate 4 this turn.
  reach:
    opponent: {gate-4: 0}
solution:
  - attack Wisp > @4
  - attack Cinder Pup > @4
  - attack Lone Lynx > @4
  - play Rally
  - attack Lone Lynx > @4
hint: Read Lone Lynx, and ask what would have to happen to its friends.
mistakes:
  - move: attack > @2
    say: The opponent can let gate 2 go and keep every defender. Aim each attack at gate 4.
  - move: attack Lone Lynx
    say: In company the Lynx has AT 2, and loses to any of them. Send it last.
  - move: play Rally
    say: Rally readies a rested esper. Keep it until one has attacked and survived.
closing: Two lost battles drew out two defenders, and left the Lynx alone with AT 4.
