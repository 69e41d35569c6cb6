format: 1
game: obsidian
kind: ruling
title: No Events on the opponent's turn
teaches: [OC-5.2, O15]
prose: Moss Troll attacks you. You hold Sinkhole and can pay for it. Can you destroy the attacker?
board:
  turn: opponent
  phase: attack
  you: {hand: [Sinkhole], sacrifices: 2}
  opponent: {field: [Moss Troll]}
opening: [attack Moss Troll > gate@3]
solution:
  - {refused: play Sinkhole, rules: [OC-5.2, O15]}
  - {refused: defend with Sinkhole, rules: [OC-4.2], caption: Nor can an Event defend.}
  - decline
expect: {you: {gates: 4, hand: 1}}
closing: No. Events and Ultimates are for your own turn, outside a battle.
