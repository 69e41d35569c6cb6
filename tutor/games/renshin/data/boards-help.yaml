# The board of each answer in answers-help.toml, under the same key.
# See docs/developers/language.md.

group-block:
  prose: >
    Kite has 20 Defense, and Rivet beside it has 20. They meet an attack of 40, and then one of 50.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Rivet, 3: Kite}}
    opponent: {field: {2: Tusk, 3: Tusk Rampage}}
  solution:
    - attack Tusk > Kite
    - block with Rivet
    - {expect: {you: {has: [{name: Kite, damage: 0}, {name: Rivet, damage: 0}]}}}
    - attack Tusk Rampage > Kite
    - block with Rivet
  expect: {you: {has: [{name: Kite, damage: 1}, {name: Rivet, damage: 1}]}}

group-block-who:
  prose: Kite is in lane 3, between Rivet and Floe. Cairn is in lane 1. You have no Fierce Points.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {1: Cairn, 2: Rivet, 3: Kite, 4: Floe}}
    opponent: {field: {2: Tusk, 3: Tusk Rampage, 4: Cinder}}
  solution:
    - attack Tusk Rampage > Kite
    - {refused: block with Cairn, rules: [RS-9.6]}
    - block with Rivet + Floe
    - attack Tusk > Kite
    - block with Floe
    - attack Cinder > Floe
    - {refused: block with Kite, rules: [R34]}
    - block
  expect: {you: {has: {name: Kite, damage: 0}}}

group-block-stunned:
  prose: Kite's neighbours are stunned and rooted. Kite Gale attacks for 60.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: {card: Rivet, status: stunned}, 3: Kite, 4: {card: Otter, status: rooted}}}
    opponent: {field: {3: Kite Gale}}
  solution: [attack Kite Gale > Kite, block with Rivet + Otter]
  expect: {you: {has: {name: Kite, damage: 0}}}

group-block-fails:
  prose: >
    A Level 3 attacks for 70. Kite is Level 1 and Cinder Blaze is Level 3; together they have 60
    Defense.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Cinder Blaze, 3: Kite}}
    opponent: {field: {3: Tusk Stampede, 5: Tusk}}
  solution: [attack Tusk Stampede > Kite, block with Cinder Blaze]
  expect: {you: {has: [{name: Kite, damage: 2}, {name: Cinder Blaze, damage: 1}]}}

form-response:
  prose: Tusk attacks at 10 Speed. Kite has 30, and you hold Kite Gale.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}, hand: [Kite Gale]}
    opponent: {field: {3: Tusk}}
  solution: [attack Tusk > Kite, henshin Kite Gale > @3, block]
  expect: {you: {has: {name: Kite Gale, damage: 0}}}

form-tie:
  prose: Both Riders have 30 Speed, and you hold Kite Gale.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}, hand: [Kite Gale]}
    opponent: {field: {3: Cinder Blaze}}
  solution: [attack Cinder Blaze > Kite, {refused: henshin Kite Gale > @3, rules: [RS-9.1]}, block]

after-form:
  prose: Three Kites change form, and each then gives a different response.
  board:
    turn: opponent
    phase: attack
    you: {fp: 11, field: {1: Kite, 3: Kite, 5: Kite}, hand: [Kite Gale, Kite Gale, Kite Gale]}
    opponent: {field: {1: Tusk, 3: Tusk, 5: Tusk}}
  solution:
    - attack @1 > @1
    - henshin Kite Gale > @1
    - block
    - attack @3 > @3
    - henshin Kite Gale > @3
    - dodge
    - attack @5 > @5
    - henshin Kite Gale > @5
    - counter
  expect: {you: {fp: 0}, opponent: {riders: 2}}

form-speed:
  prose: >
    Otter has 40 Speed, and you hold Otter Riptide. A Finisher comes at 50 Speed, a combination at
    40, and last Cinder at 20.
  cards:
    Slugger: {level: 1, attack: 10, defense: 10, speed: 20, stamina: 2, finisher: "Haymaker: 1 FP: deal 20 Brute AD"}
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Otter}, hand: [Otter Riptide]}
    opponent: {fp: 4, field: {1: Slugger, 2: Moth Drone, 3: Moth Drone, 5: Cinder}}
  solution:
    - attack Slugger with Haymaker > Otter
    - {refused: henshin Otter Riptide > @3, rules: [RS-9.1]}
    - block
    - combine @2 > Otter
    - join @3
    - {refused: henshin Otter Riptide > @3, rules: [RS-9.1]}
    - block
    - attack Cinder > Otter
    - henshin Otter Riptide > @3
    - {move: block, caption: The new form's 30 Defense holds.}
  expect: {you: {has: {name: Otter Riptide, damage: 0}}}

form-cost:
  prose: Tusk attacks Kite. You hold two higher forms for Kite, and one for Otter.
  board:
    turn: opponent
    phase: attack
    you: {fp: 9, field: {2: Otter, 3: Kite}, hand: [Kite Updraft, Kite Gale, Otter Riptide]}
    opponent: {field: {3: Tusk, 5: Jolt Arc}}
  solution:
    - attack Tusk > Kite
    - {refused: henshin Otter Riptide > @2, rules: [R24]}
    - henshin Kite Updraft > @3
    - {expect: {you: {fp: 7}}}
    - {refused: henshin Kite Gale > @3, rules: [R24]}
    - dodge
    - end
    - next
    - {move: henshin Otter Riptide > @2, caption: 'On your own turn, Jolt Arc''s greater Speed does not matter.'}
  expect: {you: {has: Otter Riptide}}

form-stunned:
  prose: Kite is stunned and Otter is rooted. Both are faster than their attackers.
  board:
    turn: opponent
    phase: attack
    you: {fp: 5, field: {2: {card: Otter, status: {name: rooted, rounds: 2}}, 3: {card: Kite, status: {name: stunned, rounds: 2}}}, hand: [Kite Gale, Otter Riptide]}
    opponent: {field: {2: Cairn, 3: Tusk}}
  solution:
    - attack Tusk > Kite
    - {refused: henshin Kite Gale > @3, rules: [R24]}
    - block
    - attack Cairn > Otter
    - {refused: henshin Otter Riptide > @2, rules: [R24]}
    - block
    - end
    - next
    - henshin Kite Gale > @3
  expect: {you: {has: Kite Gale}}

assist:
  prose: Kite Gale attacks Kite for 60. Bramble and Cairn Rampart stand on either side.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Bramble, 3: Kite, 4: Cairn Rampart}}
    opponent: {field: {3: Kite Gale}}
  solution:
    - attack Kite Gale > Kite
    - use Bramble with Snare
    - use Cairn Rampart with Shoulder In
    - block with Bramble
  expect: {you: {has: {name: Kite, damage: 0}}, opponent: {has: {name: Kite Gale, rooted: true}}}

assist-order:
  prose: Tusk attacks Kite. Each neighbour has an Assist that costs 1, and you hold Kite Gale.
  board:
    turn: opponent
    phase: attack
    you: {fp: 6, field: {2: Bramble, 3: Kite, 4: Cairn Rampart}, hand: [Kite Gale]}
    opponent: {field: {3: Tusk}}
  solution:
    - attack Tusk > Kite
    - use Bramble with Snare
    - {refused: use Bramble with Snare, rules: [R37]}
    - henshin Kite Gale > @3
    - {refused: use Cairn Rampart with Shoulder In, rules: [R37]}
    - block
  expect: {you: {fp: 2}}

cancel:
  prose: Sentry's Assist stuns an attacker. Sent Home returns one to its owner's hand.
  cards:
    Sentry: {level: 1, attack: 10, defense: 10, speed: 10, stamina: 2, ability: "Flash: 1 FP, assist: stun the attacker"}
  board:
    turn: opponent
    phase: attack
    you: {fp: 4, field: {2: Sentry, 3: Kite}, hand: [Sent Home]}
    opponent: {field: {3: Tusk, 4: Cinder}}
  solution:
    - attack Tusk > Kite
    - use Sentry with Flash
    - block
    - {expect: {you: {has: {name: Kite, damage: 1}}, opponent: {has: {name: Tusk, stunned: true}}}}
    - attack Cinder > Kite
    - play Sent Home
    - choose enemy Cinder
  expect: {you: {has: {name: Kite, damage: 1}}, phase: attack}

immediate:
  prose: Jolt Thunderhead is too fast to Dodge, but Kite Updraft's Slip says “immediately”.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite Updraft}}
    opponent: {field: {3: Jolt Thunderhead}}
  solution: [attack Jolt Thunderhead > Kite Updraft, use Kite Updraft with Slip]
  expect: {you: {has: {name: Kite Updraft, damage: 0}}, phase: attack}
