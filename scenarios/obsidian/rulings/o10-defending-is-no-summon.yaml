format: 1
game: obsidian
kind: ruling
title: A defender's summon effect does not happen
teaches: [OC-4.2, O10]
prose: >
  Lantern Moth draws a card when it is summoned. It defends against Wisp, wins, and stays on the
  battlefield. Do you draw?
switches: {winning-defender: battlefield, defence-cost: free}
board:
  turn: opponent
  phase: attack
  you: {hand: [Lantern Moth]}
  opponent: {field: [Wisp]}
opening: [attack Wisp > gate@3]
solution: [defend with Lantern Moth]
expect: {you: {has: Lantern Moth, hand: 0}, not-cited: OC-3.2}
closing: No. It reached the battlefield by defending, and that is not a summon.
