format: 1
game: renshin
kind: ruling
title: Can a frozen Rider use its Finisher?
teaches: [RS-14.3, R50]
prose: Otter Deluge and Rivet Gunner are both frozen. Breakwater is a Finisher, and Bolt Gun an Ability.
board:
  phase: attack
  you: {field: {2: {card: Otter Deluge, status: frozen}, 3: {card: Rivet Gunner, status: frozen}}}
  opponent: {field: {3: Floe}}
solution:
  - {refused: attack Otter Deluge with Breakwater > Floe, rules: [RS-14.3, R50]}
  - attack Rivet Gunner with Bolt Gun > Floe
  - block
expect: {you: {fp: 2}}
closing: Not by default. It keeps its Ability, but not its Finisher.
readings:
  - switches: {stunned-attack: any-skill}
    text: A Finisher is a skill too, so it may be used. A Normal Attack still may not.
    solution:
      - {refused: attack Otter Deluge > Floe, rules: [RS-14.3, R50]}
      - attack Otter Deluge with Breakwater > Floe
      - block
    expect: {you: {fp: 1}}
