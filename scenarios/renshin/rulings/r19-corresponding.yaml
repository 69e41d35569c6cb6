format: 1
game: renshin
kind: ruling
title: Must a new form be the same character?
teaches: [RS-7.5, RS-7.6, R19]
prose: >
  You hold Kite Gale, a Level 3, and Floe, a Level 2. Your Riders are Otter and Cairn, who are
  neither Kite nor Floe.
board:
  you: {fp: 5, field: {1: Otter, 2: Cairn}, hand: [Kite Gale, Floe]}
solution:
  - {refused: henshin Kite Gale > @1, rules: [RS-7.5, R19]}
  - {refused: henshin Floe > @2, rules: [RS-7.6, R19]}
expect: {you: {hand: 2}}
closing: Yes, at every Level. The rulebook never defines “corresponding”, but it calls the cards of a stack one Rider's forms.
readings:
  - switches: {corresponding: level-3-up}
    text: Only Level 3 and up needs its own character, so Floe may go on Cairn.
    solution:
      - {refused: henshin Kite Gale > @1, rules: [R19]}
      - henshin Floe > @2
    expect: {you: {has: [Otter@1, Floe@2]}}
  - switches: {corresponding: any}
    text: Any base will do, so both are legal.
    solution: [henshin Kite Gale > @1, henshin Floe > @2]
    expect: {you: {has: [Kite Gale@1, Floe@2]}}
