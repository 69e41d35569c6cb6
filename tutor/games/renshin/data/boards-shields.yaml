# The board of each answer in answers-shields.toml, under the same key.
# See docs/developers/language.md.

shield-attack:
  prose: Kite is Level 1. Floe stands in front of the shield in lane 3.
  board: {phase: attack, you: {field: {3: Kite}}, opponent: {field: {3: Floe}}}
  solution: [{refused: break shield@3 with Kite, rules: [RS-8.5]}, break shield@2 with Kite]
  expect: {you: {fp: 2}, opponent: {shields: 4}}

shield-level-0:
  prose: Cinder Spark is Level 0, and Kite is Level 1.
  board: {phase: attack, you: {field: {2: Cinder Spark, 3: Kite}}, opponent: {field: {1: Tusk}}}
  solution:
    - {refused: break shield@2 with Cinder Spark, rules: [RS-8.5]}
    - break shield@3 with Kite
    - attack Cinder Spark > Tusk
    - block
  expect: {opponent: {shields: 4, has: {name: Tusk, damage: 1}}}

shield-guard:
  prose: Floe guards lane 1, where Kite stands. Lane 5 is open.
  board: {phase: attack, you: {field: {1: Kite}}, opponent: {field: {1: Floe}}}
  solution: [{refused: break shield@1 with Kite, rules: [RS-8.5]}, break shield@5 with Kite]
  expect: {opponent: {shield-5: 0, has: Floe}}

weak-guard:
  prose: Floe Cub is Level 0, and Tusk is stunned.
  board:
    phase: attack
    you: {field: {3: Kite Gale}}
    opponent: {field: {2: Floe Cub, 3: {card: Tusk, status: stunned}}}
  solution:
    - {refused: break shield@2 with Kite Gale, rules: [RS-8.5]}
    - {refused: break shield@3 with Kite Gale, rules: [RS-8.5]}

one-shield:
  prose: You have a Level 3 and a Level 1, and every shield is open.
  board: {phase: attack, you: {field: {2: Kite Gale, 3: Tusk}}}
  solution:
    - break shield@1 with Kite Gale
    - {refused: break shield@2 with Kite Gale, rules: [RS-8.7]}
    - break shield@2 with Tusk
  expect: {opponent: {shields: 3}}

shield-response:
  prose: Otter attacks the shield next to Floe Glacier. You hold Bin Lid.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Floe Glacier}, hand: [Bin Lid]}
    opponent: {field: {3: Otter}}
  solution:
    - break shield@3 with Otter
    - {refused: block, rules: [R42], now: true}
    - {refused: dodge, rules: [R42], now: true}
    - {refused: counter, rules: [R42], now: true}
    - {move: play Bin Lid, caption: 'A Utility may be played, though this one does not save the shield.'}
  expect: {you: {shields: 4}}

skill-shield:
  prose: Breakwater only deals damage. Second Sun also says that it breaks a shield.
  board:
    phase: attack
    you: {fp: 6, field: {2: Otter Deluge, 3: Cinder Daybreak}}
    opponent: {field: {3: Cinder Blaze}}
  solution:
    - {refused: attack Otter Deluge with Breakwater > shield@2, rules: [RS-8.1]}
    - attack Cinder Daybreak with Second Sun > Cinder Blaze
    - block
    - choose shield@2
  expect: {opponent: {shields: 4}}

broken-shield:
  prose: Your shield in lane 3 is Kite.
  board:
    turn: opponent
    phase: attack
    you: {shields: {3: Kite, 4: Floe}}
    opponent: {field: {3: Tusk}}
  solution:
    - break shield@3 with Tusk
    - {expect: {you: {hand: 1, shields: 1}}}
    - end
    - next
    - henshin Kite > @3
  expect: {you: {has: Kite}}

shield-trigger:
  prose: Your shield in lane 1 is Bin Lid, which costs 1. The one in lane 2 is Floe, a Rider.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}, shields: {1: Bin Lid, 2: Floe, 3: Otter}}
    opponent: {field: {1: Cinder, 2: Rivet, 3: Tusk}}
  solution:
    - break shield@1 with Cinder
    - break shield@2 with Rivet
    - attack Tusk > Kite
    - {refused: henshin Floe > @1, rules: [R24]}
    - play Bin Lid
    - block
  expect: {you: {fp: 2, has: {name: Kite, damage: 0}}}

redirect:
  prose: Kite attacks your shield in lane 3. You hold Trapdoor, which can special summon itself.
  board: {turn: opponent, phase: attack, you: {hand: [Trapdoor]}, opponent: {field: {3: Kite}}}
  solution:
    - break shield@3 with Kite
    - use Trapdoor with Ambush
    - choose @3
    - {refused: dodge, rules: [RS-15.9]}
    - {refused: counter, rules: [RS-15.9]}
    - block
  expect: {you: {shields: 5, has: Trapdoor@3}}

special-summon:
  prose: >
    Tusk attacks your shield in lane 3, beside Floe. You hold Kite, and Trapdoor, which can special
    summon itself.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Floe}, hand: [Trapdoor, Kite]}
    opponent: {field: {3: Tusk}}
  solution:
    - break shield@3 with Tusk
    - {refused: henshin Kite > @3, rules: [R43], now: true}
    - use Trapdoor with Ambush
    - choose @3
    - {refused: block with Floe, rules: [R43]}
    - block
  expect: {you: {lacks: Trapdoor, shields: 5}}

win:
  prose: The opponent has one shield left, and no Riders.
  board: {phase: attack, you: {field: {3: Kite}}, opponent: {shields: [3]}}
  solution: [break shield@3 with Kite, {expect: {winner: none}}, end, next, next, capture with Kite]
  expect: {winner: you}

last-shield:
  prose: >
    The opponent has one shield left. Their Junia's Active brings back a Rider. You have two
    attackers.
  board:
    phase: attack
    you: {field: {2: Tusk, 3: Kite}}
    opponent: {shields: [3], maiden: Junia, singularity: [Floe]}
  solution:
    - break shield@3 with Kite
    - use Junia with Old Promise
    - {move: choose @3, caption: 'Your turn is over, though Tusk has not acted.'}
  expect: {turn: opponent, winner: none, opponent: {has: Floe}}

capture:
  prose: The opponent has no shields. Jolt is their last Rider.
  board: {phase: attack, you: {field: {2: Tusk, 3: Kite}}, opponent: {field: {3: Jolt}, shields: 0}}
  solution:
    - {refused: capture with Kite, rules: [RS-12.3]}
    - attack Tusk > Jolt
    - block
    - {refused: capture with Tusk, rules: [RS-8.6]}
    - capture with Kite
  expect: {winner: you}

maiden-guard:
  prose: The opponent has no shields, and only a Level 0 in the far lane.
  board:
    phase: attack
    you: {field: {2: Tusk, 3: Kite}}
    opponent: {field: {5: Floe Cub}, shields: 0}
  solution:
    - {refused: capture with Kite, rules: [RS-12.3, R45]}
    - attack Tusk > Floe Cub
    - block
    - capture with Kite
  expect: {winner: you}

capture-cost:
  prose: You have no Fierce Points, and only a Level 0.
  board: {phase: attack, you: {fp: 0, field: {3: Cinder Spark}}, opponent: {shields: 0}}
  solution: [capture with Cinder Spark]
  expect: {winner: you}

stop-capture:
  prose: >
    Tusk reaches for your Maiden. You hold Backup Call, a Utility that special summons, and Kite.
  board:
    turn: opponent
    phase: attack
    you: {shields: 0, hand: [Backup Call, Kite]}
    opponent: {field: {3: Tusk}}
  solution:
    - capture with Tusk
    - {refused: block, rules: [R46], now: true}
    - play Backup Call
    - choose Kite
    - choose @3
  expect: {winner: none, you: {has: Kite}}
