# The board of each answer in answers-combinations.toml, under the same key.
# See docs/developers/language.md.

combination:
  prose: >
    Kite (Level 1, Attack 30, Speed 30) and Kite Gale (Level 3, Attack 60, Speed 50) attack
    together. Otter Riptide and Floe join forces after them.
  cards:
    Bulwark: {level: 1, attack: 10, defense: 60, speed: 70, stamina: 5}
  board:
    phase: attack
    you: {fp: 4, field: {1: Kite, 2: Kite Gale, 4: Otter Riptide, 5: Floe}}
    opponent: {field: {2: Bulwark, 4: Bulwark}}
  solution:
    - combine Kite > @2
    - join Kite Gale
    - {move: dodge, caption: 'The Speeds make 80, and the attack is Level 3.'}
    - combine Otter Riptide > @4
    - join Floe
    - {move: block, caption: '40 and 30 make 70, and the attack is Level 2.'}
  expect:
    opponent: {has: [{name: Bulwark, lane: 2, damage: 2}, {name: Bulwark, lane: 4, damage: 1}]}

combination-who:
  prose: Floe is in lane 2. Your Riders are in lanes 1, 3 and 4.
  board: {phase: attack, you: {field: {1: Kite, 3: Tusk, 4: Cinder}}, opponent: {field: {2: Floe}}}
  solution:
    - {refused: combine Cinder > Floe, rules: [RS-8.8]}
    - combine Kite > Floe
    - join Tusk
    - block
  expect: {opponent: {has: {name: Floe, damage: 1}}}

combination-damage:
  prose: Kite and Cinder have 30 Attack each. Floe has 40 Defense.
  board: {phase: attack, you: {field: {2: Kite, 3: Cinder}}, opponent: {field: {3: Floe}}}
  solution: [combine Kite > Floe, join Cinder, {move: block, caption: 'One Block, against 60.'}]
  expect: {opponent: {has: {name: Floe, damage: 1}}, to-move: you}

combination-speed:
  prose: Each pair of attackers has 30 and 20 Speed. Otter has 40, and Kite Gale has 50.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: Otter, 5: Kite Gale}}
    opponent: {fp: 4, field: {1: Kite, 2: Cinder, 4: Cinder, 5: Kite}}
  solution: [combine @1 > Otter, join @2, dodge, combine @5 > Kite Gale, join @4, dodge]
  expect: {you: {has: [{name: Otter, damage: 1}, {name: Kite Gale, damage: 0}]}}

combination-level:
  prose: A Level 3 and a Level 2 attack a Level 1 together.
  board: {phase: attack, you: {field: {2: Kite Gale, 3: Floe}}, opponent: {field: {3: Kite}}}
  solution:
    - combine Kite Gale > Kite
    - join Floe
    - {move: block, caption: 'The attack is Level 3, so the gap is 2.'}
  expect: {opponent: {has: {name: Kite, damage: 2}}}

combination-size:
  prose: You have four Riders, and one is a Level 0. Floe is in lane 3.
  board:
    phase: attack
    you: {fp: 4, field: {1: Tusk, 2: Kite, 3: Cinder Spark, 4: Cinder}}
    opponent: {field: {3: Floe}}
  solution:
    - combine Kite > Floe
    - {refused: join Tusk, rules: [RS-8.8]}
    - join Cinder Spark
    - join Cinder
    - block
  expect: {you: {fp: 1}, opponent: {has: {name: Floe, damage: 1}}}

combination-cost:
  prose: Three Riders combine their Normal Attacks. You have 4 Fierce Points.
  board:
    phase: attack
    you: {fp: 4, field: {2: Kite, 3: Tusk, 4: Cinder}}
    opponent: {field: {3: Floe}}
  solution:
    - combine Kite > Floe
    - join Tusk
    - join Cinder
    - block
    - {refused: attack Tusk > Floe, rules: [RS-8.6]}
  expect: {you: {fp: 1}}

combination-bonus:
  prose: Two Riders of 20 Attack combine against 40 Defense.
  board: {phase: attack, you: {field: {2: Otter, 3: Cairn}}, opponent: {field: {3: Floe}}}
  solution: [combine Otter > Floe, join Cairn, block]
  expect: {opponent: {has: {name: Floe, damage: 0}}}

combination-shield:
  prose: Kite and Tusk face an open shield.
  board: {phase: attack, you: {field: {2: Kite, 3: Tusk}}}
  solution: [{refused: combine Kite > shield@3, rules: [RS-8.8]}, break shield@3 with Kite]
  expect: {opponent: {shields: 4}}

mixed-finishers:
  prose: A Finisher of 80, a skill of 50 and a Normal Attack of 30 meet 150 Defense.
  cards:
    Bastion: {level: 3, attack: 10, defense: 150, speed: 10, stamina: 4}
  board:
    phase: attack
    you: {fp: 4, field: {2: Otter Deluge, 3: Rivet Gunner, 4: Kite}}
    opponent: {field: {3: Bastion}}
  solution:
    - combine Otter Deluge with Breakwater > Bastion
    - join Rivet Gunner with Bolt Gun
    - join Kite
    - block
  expect: {opponent: {has: {name: Bastion, damage: 1}}}

true-damage:
  prose: Needle deals 1 True Damage. Floe Glacier has 50 Defense and 50 Attack.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Floe Glacier}}
    opponent: {field: {3: Moth Stalker}}
  solution:
    - attack Moth Stalker with Needle > Floe Glacier
    - {refused: counter, rules: [RS-9.15]}
    - block
  expect: {you: {has: {name: Floe Glacier, damage: 1}}}

true-amount:
  prose: Starlight deals 2 True Damage, from one Level 3 to another.
  board: {phase: attack, you: {field: {3: Vesper Eclipse}}, opponent: {field: {3: Floe Glacier}}}
  solution: [attack Vesper Eclipse with Starlight > Floe Glacier, block]
  expect: {opponent: {has: {name: Floe Glacier, damage: 2}}}

true-dodge:
  prose: Starlight deals 2 True Damage at 40 Speed. Kite Gale has 50 Speed, and Cinder Blaze has 30.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Kite Gale, 4: Cinder Blaze}}
    opponent: {fp: 4, field: {2: Vesper Eclipse, 4: Vesper Eclipse}}
  solution:
    - attack @2 with Starlight > Kite Gale
    - dodge
    - attack @4 with Starlight > Cinder Blaze
    - dodge
  expect: {you: {has: [{name: Kite Gale, damage: 0}, {name: Cinder Blaze, damage: 2}]}}

true-combination:
  prose: Twice, Needle's 1 True Damage is combined with Tusk's 40, at 50 Speed in all.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: Kite Gale, 5: Kite}}
    opponent: {fp: 6, field: {1: Moth Stalker, 2: Tusk, 4: Tusk, 5: Moth Stalker}}
  solution:
    - combine @1 with Needle > Kite Gale
    - join @2
    - {refused: counter, rules: [RS-9.15]}
    - dodge
    - combine @5 with Needle > Kite
    - join @4
    - {move: block, caption: 'Kite takes the True Damage, and 1 more because 40 beats its Defense.'}
  expect: {you: {has: [{name: Kite Gale, damage: 0}, {name: Kite, damage: 2}]}}
