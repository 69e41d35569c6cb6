format: 1
game: renshin
kind: ruling
title: Can a Normal Attack combine with a Finisher?
teaches: [RS-8.8, RS-8.9, R32]
prose: Otter Deluge's Finisher deals 80, and Kite and Cinder have Attack 30. Could Deluge join them?
board:
  phase: attack
  you: {fp: 4, field: {2: Kite, 3: Otter Deluge, 4: Cinder}}
  opponent: {field: {3: Floe Midwinter}}
opening: [combine Kite > Floe Midwinter]
solution: [join Otter Deluge with Breakwater, strike, block]
expect: {opponent: {has: {name: Floe Midwinter, damage: 1}}}
closing: Yes. Nothing forbids a mix, so this is one attack of 110.
readings:
  - switches: {mixed-finishers: forbidden}
    text: A combination is all Finishers or none. Kite and Cinder make only 60, which is Blocked.
    solution:
      - {refused: join Otter Deluge with Breakwater, rules: [R32]}
      - join Cinder
      - strike
      - block
    expect: {opponent: {has: {name: Floe Midwinter, damage: 0}}}
