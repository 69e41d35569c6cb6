format: 1
game: renshin
kind: ruling
title: Do two Finishers get +30 Speed once or twice?
teaches: [RS-8.4, RS-8.10, R30]
prose: Two Riders with Speed 20 combine their Finishers. Swift has Speed 80, and tries to Dodge.
cards:
  Hammer: {level: 2, attack: 30, defense: 30, speed: 20, stamina: 3, finisher: "Crush: 1 FP: deal 50"}
  Swift: {level: 2, attack: 30, defense: 20, speed: 80, stamina: 3}
board:
  phase: attack
  you: {field: {2: Hammer, 4: Hammer}}
  opponent: {field: {3: Swift}}
solution: [combine @2 with Crush > Swift, join @4 with Crush, dodge]
expect:
  you: {has: {lane: 2, speed: 20}}
  opponent: {has: {name: Swift, damage: 1}}
closing: Twice, for a Speed of 100, so the Dodge fails. The bonus lasts for that attack only.
