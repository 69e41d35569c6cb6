format: 1
game: obsidian
kind: ruling
title: An attacker that falls short is destroyed
teaches: [OC-4.3, O11]
prose: >
  Your esper has AT 2 and HP 9. The defender has AT 1 and HP 3. Your AT is too low to win, but
  does all that HP keep your esper alive?
cards:
  Old Bulwark: {cost: 4, at: 2, hp: 9, symbol: Stone}
board:
  phase: attack
  you: {field: [Old Bulwark]}
  opponent: {hand: [Pebble Sentry]}
solution:
  - attack Old Bulwark > gate@3
  - defend with Pebble Sentry
expect: {you: {espers: 0, grave: 1}, opponent: {gates: 5}}
closing: No. Only the attacker's AT and the defender's HP are compared, and the loser goes to the Grave.
readings:
  - switches: {failed-attacker: survives}
    text: The attack is stopped, but the attacker stays on the battlefield, rested.
    expect: {you: {has: {name: Old Bulwark, rested: true}, grave: 0}, opponent: {gates: 5}}
