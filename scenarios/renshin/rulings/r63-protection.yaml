format: 1
game: renshin
kind: ruling
title: Does protection stop True Damage?
teaches: [RS-15.3, R63]
prose: Lancer deals 2 True Damage to your Floe, and Ward prevents the next 2 damage.
cards:
  Ward: {type: Utility, cost: 0, text: "protect an ally from 2 damage"}
  Lancer: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, ability: "Pierce: deal 2 true damage"}
board: {turn: opponent, phase: attack, you: {field: {3: Floe}, hand: [Ward]}, opponent: {field: {3: Lancer}}}
solution: [attack Lancer with Pierce > Floe, play Ward, block]
expect: {you: {has: {name: Floe, damage: 0}}}
closing: By default it does. It stops any loss of Stamina but a cost.
