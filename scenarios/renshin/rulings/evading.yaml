format: 1
game: renshin
kind: ruling
title: Can a rooted Rider use a skill that evades?
teaches: [RS-9.17, RS-14.2]
prose: Kite Updraft is rooted, so she cannot Dodge. Her skill Slip is marked “immediately”.
board:
  turn: opponent
  phase: attack
  you: {field: {3: {card: Kite Updraft, status: rooted}}}
  opponent: {field: {3: Tusk}}
opening: [attack Tusk > Kite Updraft]
solution:
  - {refused: dodge, rules: [RS-14.2]}
  - use Kite Updraft with Slip
expect: {you: {fp: 2, has: {name: Kite Updraft, damage: 0}}}
closing: Yes. Crowd control leaves skills open, and this one takes the place of the response.
