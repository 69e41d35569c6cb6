format: 1
game: renshin
kind: ruling
title: Can a frozen Rider attack? Can a rooted one?
teaches: [RS-14.3, R50]
prose: Floe is frozen and Kite is rooted. Each faces an open shield.
board:
  phase: attack
  you: {field: {2: {card: Floe, status: frozen}, 3: {card: Kite, status: rooted}}}
solution:
  - {refused: break shield@2 with Floe, rules: [RS-14.3, R50]}
  - break shield@3 with Kite
expect: {opponent: {shields: 4}}
closing: The rooted one can. A frozen, stunned, paralyzed or incapacitated Rider may only Block or use an Ability.
readings:
  - switches: {stunned-attack: allowed}
    text: Crowd control limits only moving and responding, so both break a shield.
    solution: [break shield@2 with Floe, break shield@3 with Kite]
    expect: {opponent: {shields: 3}}
