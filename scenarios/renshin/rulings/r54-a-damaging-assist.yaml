format: 1
game: renshin
kind: ruling
title: Can a damaging skill Assist?
teaches: [RS-9.16, R54]
prose: Brute attacks your Kite. Next to Kite stands Floe Rime, whose Cold Snap deals 40 and freezes.
cards:
  Brute: {level: 2, attack: 40, defense: 20, speed: 10, stamina: 4}
board:
  turn: opponent
  phase: attack
  you: {field: {2: Floe Rime, 3: Kite}}
  opponent: {field: {3: Brute}}
solution:
  - attack Brute > Kite
  - {move: use Floe Rime with Cold Snap, caption: 'Brute can only Block, and 20 Defense is not enough.'}
  - {move: block, caption: The declared attack still goes on.}
expect: {opponent: {has: {name: Brute, damage: 1, stunned: true}}, you: {has: {name: Kite, damage: 1}}}
closing: By default yes. It is settled at once, and the attack goes on unless the attacker falls.
readings:
  - switches: {damaging-assist: forbidden}
    text: Only a skill that deals no damage may Assist.
    solution: [attack Brute > Kite, {refused: use Floe Rime with Cold Snap, rules: [R54]}, block]
    expect: {opponent: {has: {name: Brute, damage: 0}}}
