format: 1
game: renshin
kind: ruling
title: Does changing form at the same Level heal?
teaches: [RS-7.6, RS-7.7, R21]
prose: Floe has 2 damage. Floe Rime is also Level 2, and has only 2 Stamina.
board:
  you: {field: {3: {card: Floe, damage: 2}}, hand: [Floe Rime]}
solution: [henshin Floe Rime > @3]
expect: {you: {riders: 0, singularity: 2}}
closing: No. Only a higher Level resets a Rider. The damage carries over, and here it fells the new form at once.
readings:
  - switches: {same-level-change: resets}
    text: Any new form starts fresh, so Floe Rime has both its Stamina.
    expect: {you: {has: {name: Floe Rime, stamina: 2}}}
