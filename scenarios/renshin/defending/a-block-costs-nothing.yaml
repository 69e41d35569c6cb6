format: 1
game: renshin
kind: lesson
title: A Block costs nothing
prose: |
  Floe could step out of Moth Drone's way, but a Dodge costs a Fierce Point. A **Block** is free,
  and it stops everything when your Defense is at least the Attack.
teaches: [RS-9.4]
cards:
  Floe: {symbol: Cryo, level: 2, attack: 30, defense: 40, speed: 20, stamina: 3}
  Moth Drone: {type: Kaijin, symbol: Blight, level: 0, attack: 10, defense: 10, speed: 20, stamina: 1}
board:
  turn: opponent
  phase: attack
  you:
    fp: 1
    field: {3: Floe}
  opponent:
    fp: 1
    field: {2: Moth Drone}
opening:
  - attack Moth Drone > Floe
goal:
  text: Take no damage, and keep your Fierce Point.
  until: attack-ends
  at-end:
    you:
      fp: 1
      has: {name: Floe, damage: 0}
solution:
  - block
mistakes:
  - move: dodge
    say: The Dodge worked, but it cost your Fierce Point. Defense 40 would have done the job for free.
  - move: counter
    say: Floe won that exchange, but a Counter costs a Fierce Point, and you were asked to keep it.
closing: Check your Defense first. When it is enough, save your Fierce Points for a harder moment.
