format: 1
game: renshin
kind: ruling
title: I root an enemy for 2 rounds. Can it Dodge on my next turn?
teaches: [RS-15.2, RS-14.2, R12]
prose: >
  You go first. Kelp Wraith binds Kite for 2 rounds, both players end their turns, and the Wraith
  attacks again. Is a round one turn, or one turn each?
board:
  phase: attack
  you: {field: {3: Kelp Wraith}}
  opponent: {field: {3: Kite}}
opening: [attack Kelp Wraith with Tangle > Kite, block]
solution:
  - end
  - {expect: {opponent: {has: {name: Kite, rooted: true}}}}
  - end
  - next
  - next
  - attack Kelp Wraith > Kite
  - dodge
expect: {opponent: {has: {name: Kite, rooted: false, damage: 1}}}
closing: Yes. Every End Phase counts one round, so the root lasts for your turn and theirs.
readings:
  - switches: {round: both-turns}
    text: Only one round has passed, so Kite is still bound and cannot Dodge.
    solution:
      - end
      - end
      - next
      - next
      - attack Kelp Wraith > Kite
      - {refused: dodge, rules: [RS-14.2]}
      - block
    expect: {opponent: {has: {name: Kite, rooted: true, damage: 2}}}
