format: 1
game: obsidian
kind: ruling
title: An endless chain is stopped
teaches: [OC-3.2, O27]
prose: Ouro destroys itself when it is summoned, and revives an esper when it is destroyed.
cards:
  Ouro: {cost: 1, at: 1, hp: 1, effect: "when summoned: destroy self\nwhen destroyed: revive an esper"}
board:
  phase: summon
  you: {hand: [Ouro], sacrifices: 1}
solution: [summon Ouro]
expect: {to-move: you, cited: [O27]}
closing: The rulebook does not cover it. The tutor stops after 50 triggers, and play goes on.
