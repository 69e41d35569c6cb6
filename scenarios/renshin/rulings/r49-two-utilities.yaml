format: 1
game: renshin
kind: ruling
title: Does an enemy's Utility count toward my Rider's limit of two?
teaches: [RS-13.6, R49]
prose: You heal Kite and then boost her. You have a third Utility for her, and the opponent has one that weakens her.
cards:
  Mud: {type: Utility, cost: 0, text: give an enemy -20 Speed}
board:
  you: {field: {3: {card: Kite, damage: 2}}, hand: [Hot Soup, Battle Cry, Bin Lid]}
  opponent: {hand: [Mud]}
solution:
  - play Hot Soup
  - play Battle Cry
  - play Mud
  - {refused: play Bin Lid, rules: [RS-13.6, R49]}
expect: {you: {has: {name: Kite, damage: 0, attack: 50, speed: 10, defense: 20}}}
closing: No. Only helpful Utilities count, and healing is one of them.
