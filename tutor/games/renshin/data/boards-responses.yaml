# The board of each answer in answers-responses.toml, under the same key.
# See docs/developers/language.md.

responses:
  prose: Kite is attacked three times. Cairn Rampart stands beside it, and you hold Kite Gale.
  board:
    turn: opponent
    phase: attack
    you: {fp: 6, field: {2: Cairn Rampart, 3: Kite}, hand: [Kite Gale]}
    opponent: {field: {2: Tusk, 3: Cinder, 4: Floe}}
  solution:
    - attack Tusk > Kite
    - use Cairn Rampart with Shoulder In
    - block
    - {expect: {you: {fp: 5}}}
    - attack Cinder > Kite
    - dodge
    - {expect: {you: {fp: 4}}}
    - attack Floe > Kite
    - henshin Kite Gale > @3
    - counter
  expect:
    you: {fp: 0, has: {name: Kite Gale, damage: 0}}
    opponent: {has: {name: Floe, damage: 1}}

no-fp:
  prose: You have no Fierce Points, and Tusk attacks Floe.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {3: Floe}}
    opponent: {field: {3: Tusk}}
  solution:
    - attack Tusk > Floe
    - {refused: dodge, rules: [RS-9.9]}
    - {refused: counter, rules: [RS-9.12]}
    - block
  expect: {you: {has: {name: Floe, damage: 0}}}

block:
  prose: Cinder Blaze, a Level 3, has 40 Defense. A Level 1 hits it for 40, and a Level 2 for 50.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {3: Cinder Blaze}}
    opponent: {field: {2: Tusk, 3: Tusk Rampage}}
  solution:
    - attack Tusk > Cinder Blaze
    - block
    - {expect: {you: {has: {name: Cinder Blaze, damage: 0}}}}
    - attack Tusk Rampage > Cinder Blaze
    - block
  expect: {you: {has: {name: Cinder Blaze, damage: 1}}}

block-holds:
  prose: Floe has 40 Defense. Tusk hits for 40, and Cinder for 30.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Floe}}
    opponent: {field: {2: Tusk, 3: Cinder}}
  solution: [attack Tusk > Floe, block, attack Cinder > Floe, block]
  expect: {you: {has: {name: Floe, damage: 0}}}

block-fails:
  prose: Kite is Level 1, with 20 Defense. Otter hits it for 20, and Kite Gale, a Level 3, for 60.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}}
    opponent: {field: {2: Otter, 3: Kite Gale}}
  solution:
    - attack Otter > Kite
    - block
    - attack Kite Gale > Kite
    - {move: block, caption: The Levels are 2 apart. The 40 by which the attack won plays no part.}
  expect: {you: {has: {name: Kite, damage: 2}}}

block-no-recoil:
  prose: Floe Blocks one attack of 20, and Counters another.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Floe}}
    opponent: {field: {2: Otter, 3: Cairn}}
  solution: [attack Otter > Floe, block, attack Cairn > Floe, counter]
  expect: {opponent: {has: [{name: Otter, damage: 0}, {name: Cairn, damage: 1}]}}

dodge:
  prose: >
    Kite is Level 1, with 30 Speed. Cinder Blaze has 30 Speed, and Kite Gale, a Level 3, has 50.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}}
    opponent: {field: {2: Cinder Blaze, 3: Kite Gale}}
  solution:
    - attack Cinder Blaze > Kite
    - dodge
    - {expect: {you: {fp: 2, has: {name: Kite, damage: 0}}}}
    - attack Kite Gale > Kite
    - dodge
  expect: {you: {fp: 1, has: {name: Kite, damage: 2}}}

dodge-cost:
  prose: You have 2 Fierce Points. Kite is faster than Tusk, and slower than Jolt.
  board:
    turn: opponent
    phase: attack
    you: {fp: 2, field: {3: Kite}}
    opponent: {field: {2: Tusk, 3: Jolt}}
  solution: [attack Tusk > Kite, dodge, attack Jolt > Kite, dodge]
  expect: {you: {fp: 0, has: {name: Kite, damage: 1}}}

dodge-tie:
  prose: Kite and Cinder Blaze both have 30 Speed.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}}
    opponent: {field: {3: Cinder Blaze}}
  solution: [attack Cinder Blaze > Kite, dodge]
  expect: {you: {has: {name: Kite, damage: 0}}}

dodge-fails:
  prose: >
    Floe Glacier, a Level 3, has 50 Defense but only 10 Speed. Otter is Level 1, with 20 Attack and
    40 Speed.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Floe Glacier}}
    opponent: {field: {3: Otter}}
  solution: [attack Otter > Floe Glacier, dodge]
  expect: {you: {has: {name: Floe Glacier, damage: 2}}}

counter:
  prose: >
    Cinder Blaze is Level 3, with 50 Attack. It Counters a Level 1's 30, and then a Level 2's 50.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Cinder Blaze}}
    opponent: {field: {2: Kite, 3: Tusk Rampage}}
  solution:
    - attack Kite > Cinder Blaze
    - counter
    - {expect: {you: {fp: 2, has: {name: Cinder Blaze, damage: 0}}, opponent: {has: {name: Kite, damage: 2}}}}
    - attack Tusk Rampage > Cinder Blaze
    - counter
  expect:
    you: {has: {name: Cinder Blaze, damage: 1}}
    opponent: {has: {name: Tusk Rampage, damage: 1}}

counter-cost:
  prose: You have 1 Fierce Point, and Floe is attacked twice.
  board:
    turn: opponent
    phase: attack
    you: {fp: 1, field: {3: Floe}}
    opponent: {field: {2: Otter, 3: Cairn}}
  solution:
    - attack Otter > Floe
    - counter
    - attack Cairn > Floe
    - {refused: counter, rules: [RS-9.12]}
    - block
  expect: {you: {fp: 0}}

counter-result:
  prose: >
    Kite is Level 1, with 30 Attack. It Counters Otter's 20, and then the 60 of Kite Gale, a Level
    3.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}}
    opponent: {field: {2: Otter, 3: Kite Gale}}
  solution:
    - attack Otter > Kite
    - counter
    - {expect: {you: {has: {name: Kite, damage: 0}}, opponent: {has: {name: Otter, damage: 1}}}}
    - attack Kite Gale > Kite
    - counter
  expect: {you: {has: {name: Kite, damage: 2}}, opponent: {has: {name: Kite Gale, damage: 0}}}

counter-tie:
  prose: Kite Gale is Level 3, and Scrapper is Level 1. Both have 60 Attack.
  cards:
    Scrapper: {level: 1, attack: 60, defense: 10, speed: 10, stamina: 3}
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Scrapper}}
    opponent: {field: {3: Kite Gale}}
  solution: [attack Kite Gale > Scrapper, counter]
  expect: {you: {has: {name: Scrapper, damage: 1}}, opponent: {has: {name: Kite Gale, damage: 1}}}

counter-true:
  prose: Needle deals True Damage.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite Gale}}
    opponent: {field: {3: Moth Stalker}}
  solution:
    - attack Moth Stalker with Needle > Kite Gale
    - {refused: counter, rules: [RS-9.15]}
    - block

true-counter:
  prose: Starlight deals 2 True Damage. Cairn attacks for 20.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Vesper Eclipse}}
    opponent: {field: {3: Cairn}}
  solution:
    - attack Cairn > Vesper Eclipse
    - {move: counter with Starlight, caption: 20 against 20 is a tie.}
  expect: {you: {has: {name: Vesper Eclipse, damage: 1}}, opponent: {has: {name: Cairn, damage: 1}}}

true-counter-damage:
  prose: Starlight's 2 True Damage counts as 20, against an attack of 10. Both Riders are Level 3.
  cards:
    Dawdler: {level: 3, attack: 10, defense: 10, speed: 10, stamina: 4}
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Vesper Eclipse}}
    opponent: {field: {3: Dawdler}}
  solution: [attack Dawdler > Vesper Eclipse, counter with Starlight]
  expect: {opponent: {has: {name: Dawdler, damage: 1}}}

skill-counter:
  prose: Bolt Gun is a skill that costs 1. Breakwater is a Finisher that costs 2.
  board:
    turn: opponent
    phase: attack
    you: {fp: 5, field: {2: Rivet Gunner, 4: Otter Deluge}}
    opponent: {field: {2: Tusk, 4: Kite Gale}}
  solution:
    - attack Tusk > Rivet Gunner
    - counter with Bolt Gun
    - {expect: {you: {fp: 3}}}
    - attack Kite Gale > Otter Deluge
    - counter with Breakwater
  expect: {you: {fp: 0}, opponent: {has: [{name: Tusk, damage: 1}, {name: Kite Gale, damage: 1}]}}

group-counter:
  prose: Tusk Rampage attacks Kite for 50. Cinder, with 30 Attack, stands beside it.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Cinder, 3: Kite}}
    opponent: {field: {3: Tusk Rampage}}
  solution:
    - attack Tusk Rampage > Kite
    - {refused: counter with Cinder, rules: [RS-9.12]}
    - {move: counter, caption: Kite's 30 stands alone.}
  expect: {you: {has: [{name: Kite, damage: 1}, {name: Cinder, damage: 0}]}}

counter-limits:
  prose: Cairn attacks from the far end of the field. Its 40 Defense would hold Kite's 30.
  board: {phase: attack, you: {field: {1: Cairn}}, opponent: {field: {5: Kite}}}
  solution: [attack Cairn > Kite, counter, {refused: block, rules: [RS-9.3]}]
  expect: {you: {has: {name: Cairn, damage: 1}}}

counter-combination:
  prose: >
    Cinder Blaze is Level 3, with 50 Attack. Two Level 1s attack it for 40 in all, and then two more
    for 50.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: Cinder Blaze, 5: Cinder Blaze}}
    opponent: {fp: 4, field: {1: Otter, 2: Cairn, 4: Kite, 5: Floe Drift}}
  solution:
    - combine Otter > @1
    - join Cairn
    - {move: counter, caption: 'Each attacker loses 2, which is all that it has.'}
    - {expect: {opponent: {lacks: [Otter, Cairn]}}}
    - combine Kite > @5
    - join Floe Drift
    - counter
  expect:
    you: {has: {name: Cinder Blaze, lane: 5, damage: 1}}
    opponent: {has: [{name: Kite, damage: 1}, {name: Floe Drift, damage: 1}]}

one-response:
  prose: Floe is too slow to Dodge Jolt, though its Defense would have held.
  board: {turn: opponent, phase: attack, you: {field: {3: Floe}}, opponent: {field: {3: Jolt}}}
  solution: [attack Jolt > Floe, dodge, {refused: block, rules: [RS-9.3]}]
  expect: {you: {has: {name: Floe, damage: 1}}}

no-response:
  prose: You have no Fierce Points and no cards. Tusk attacks Floe for 40.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {3: Floe}}
    opponent: {field: {3: Tusk}}
  solution:
    - attack Tusk > Floe
    - {move: block, caption: There is no other way to let the attack happen.}
  expect: {you: {fp: 0, has: {name: Floe, damage: 0}}}

who-responds:
  prose: The opponent names the attacker, the attack and its target.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}}
    opponent: {field: {3: Rivet Gunner}}
  solution: [attack Rivet Gunner with Bolt Gun > Kite, {expect: {to-move: you}}, dodge]
  expect: {you: {has: {name: Kite, damage: 0}}}

who-is-hit:
  prose: Kite Gale attacks Cinder for 60. Floe stands beside it, with 40 Defense to Cinder's 10.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Floe, 3: Cinder}}
    opponent: {field: {3: Kite Gale}}
  solution:
    - attack Kite Gale > Cinder
    - {move: block with Floe, caption: 'Floe adds its Defense, and Cinder is still the target.'}
  expect: {you: {lacks: Cinder, has: {name: Floe, damage: 1}}}
