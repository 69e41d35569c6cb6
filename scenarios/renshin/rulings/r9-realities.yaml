format: 1
game: renshin
kind: ruling
title: Does my face-down Reality do anything?
teaches: [RS-13.3, R9]
prose: >
  Windy Rooftops is face up, and gives every Rider +10 Speed. Furnace Floor, which gives +10 Attack,
  lies face down on your pile. You hold Wrong Turning.
board:
  reality: Windy Rooftops
  you: {field: {3: Tusk}, hand: [Wrong Turning], realities: [Furnace Floor]}
  opponent: {field: {3: Cairn}}
solution:
  - expect:
      you: {has: {name: Tusk, attack: 40, speed: 20}}
      opponent: {has: {name: Cairn, attack: 20, speed: 20}}
  - play Wrong Turning
expect:
  you: {has: {name: Tusk, attack: 50, speed: 10}}
  opponent: {has: {name: Cairn, attack: 30, speed: 10}}
closing: No. Only the face-up Reality counts, for both sides, and only a card effect changes it.
