format: 1
game: obsidian
kind: ruling
title: No summoning after you attack
teaches: [OC-3.1, OC-4.1, O6]
prose: >
  You would like to attack first, see what happens, and only then decide what to summon. May you?
board:
  phase: summon
  you: {field: [Wisp], hand: [Ash Hound], sacrifices: 2}
solution:
  - {refused: attack Wisp > gate@1, rules: [O6], caption: Attacks wait until you have finished summoning.}
  - next
  - attack Wisp > gate@1
  - decline
  - {refused: summon Ash Hound, rules: [OC-3.1, O6]}
  - {refused: sacrifice Ash Hound, rules: [OC-2.3, O6]}
expect: {you: {espers: 1, hand: 1}}
closing: "No. A turn follows the printed order: draw, sacrifice, summon, attack."
