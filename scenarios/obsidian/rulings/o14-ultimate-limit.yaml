format: 1
game: obsidian
kind: ruling
title: Each card's Ultimate can be used once
teaches: [OC-5.1, O14]
prose: >
  Storm Herald and Gale Falcon each have an Ultimate. The rulebook says “once”. Is that once for
  each card, or once for you?
board:
  phase: attack
  you: {field: [Storm Herald, {card: Gale Falcon, rested: true}], sacrifices: 3}
solution:
  - use Storm Herald
  - {refused: use Storm Herald, rules: [OC-5.1, O14]}
  - use Gale Falcon
expect: {you: {sacrifices: 1, has: [{name: Storm Herald, rested: false}, {name: Gale Falcon, rested: false}]}}
closing: Once for each card, for the whole game. Using an Ultimate does not rest the esper.
readings:
  - switches: {ultimate-limit: per-player}
    text: Storm Herald's was your only Ultimate of the game.
    solution:
      - use Storm Herald
      - {refused: use Gale Falcon, rules: [OC-5.1, O14]}
    expect: {you: {sacrifices: 2, has: {name: Gale Falcon, rested: true}}}
