# The board of each answer in answers-attacks.toml, under the same key.
# See docs/developers/language.md.

attack-stat:
  prose: Tusk's Attack is 40 and Cinder Blaze's Defense is 40. Battle Cry lifts the Attack to 60.
  board:
    phase: attack
    you: {field: {3: Tusk}, hand: [Battle Cry]}
    opponent: {field: {3: Cinder Blaze}}
  solution:
    - play Battle Cry
    - attack Tusk > Cinder Blaze
    - {move: block, caption: '60 beats 40, and the Levels are 2 apart.'}
  expect: {opponent: {has: {name: Cinder Blaze, damage: 2}}}

defense-stat:
  prose: Floe has 40 Defense. Tusk hits for 40, and then Tusk Rampage for 50.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Floe}}
    opponent: {field: {2: Tusk, 3: Tusk Rampage}}
  solution:
    - attack Tusk > Floe
    - block
    - {expect: {you: {has: {name: Floe, damage: 0}}}}
    - attack Tusk Rampage > Floe
    - block
  expect: {you: {has: {name: Floe, damage: 1}}}

speed-stat:
  prose: >
    Otter has 40 Speed and Floe Drift has 10. Both attackers have 20, and you hold a higher form for
    each of your Riders.
  board:
    turn: opponent
    phase: attack
    you: {fp: 5, field: {2: Otter, 4: Floe Drift}, hand: [Otter Riptide, Floe]}
    opponent: {field: {2: Cinder, 4: Tusk Rampage}}
  solution:
    - attack Cinder > Otter
    - henshin Otter Riptide > @2
    - dodge
    - attack Tusk Rampage > Floe Drift
    - {refused: henshin Floe > @4, rules: [RS-9.1]}
    - dodge
  expect: {you: {has: [{name: Otter Riptide, damage: 0}, {name: Floe Drift, damage: 1}]}}

stamina:
  prose: Cinder has 2 Stamina, and is attacked twice.
  board: {phase: attack, you: {field: {2: Kite, 3: Tusk}}, opponent: {field: {3: Cinder}}}
  solution:
    - attack Kite > Cinder
    - block
    - {expect: {opponent: {has: {name: Cinder, stamina: 1}}}}
    - attack Tusk > Cinder
    - block
  expect: {opponent: {lacks: Cinder, singularity: 1}}

attack:
  prose: Four Riders make the four kinds of attack.
  board:
    phase: attack
    you: {fp: 5, field: {1: Tusk, 2: Rivet Gunner, 3: Otter Deluge, 4: Kite}}
    opponent: {field: {3: Cinder Blaze}}
  solution:
    - attack Tusk > Cinder Blaze
    - {expect: {to-move: opponent}}
    - block
    - attack Rivet Gunner with Bolt Gun > Cinder Blaze
    - block
    - attack Otter Deluge with Breakwater > Cinder Blaze
    - block
    - break shield@5 with Kite
  expect: {you: {fp: 0}, opponent: {shields: 4, has: {name: Cinder Blaze, damage: 2}}}

normal-attack:
  prose: You have 1 Fierce Point. Kite's Attack is 30, against Rivet's 20 Defense.
  board: {phase: attack, you: {fp: 1, field: {2: Tusk, 3: Kite}}, opponent: {field: {3: Rivet}}}
  solution: [attack Kite > Rivet, block, {refused: attack Tusk > Rivet, rules: [RS-8.2]}]
  expect: {you: {fp: 0}, opponent: {has: {name: Rivet, damage: 1}}}

reach:
  prose: Tusk stands in lane 1, and Kite at the far end of the other row.
  board: {phase: attack, you: {field: {1: Tusk}}, opponent: {field: {5: Kite}}}
  solution: [attack Tusk > Kite, block]
  expect: {opponent: {has: {name: Kite, damage: 1}}}

one-action:
  prose: You have two Riders, and Fierce Points for three attacks.
  board: {phase: attack, you: {field: {2: Tusk, 3: Kite}}, opponent: {field: {3: Floe}}}
  solution:
    - attack Kite > Floe
    - block
    - {refused: attack Kite > Floe, rules: [RS-8.6]}
    - attack Tusk > Floe
    - block
  expect: {you: {fp: 1}}

support-action:
  prose: Otter Shallows uses Rinse on Kite. Then Kite and Tusk combine.
  board:
    phase: attack
    you: {fp: 6, field: {1: Otter Shallows, 2: {card: Kite, damage: 1}, 3: Tusk}}
    opponent: {field: {3: Floe}}
  solution:
    - use Otter Shallows with Rinse
    - choose Kite
    - {refused: attack Otter Shallows > Floe, rules: [RS-8.6]}
    - combine Kite > Floe
    - join Tusk
    - block
    - {refused: attack Tusk > Floe, rules: [RS-8.6]}

respond-often:
  prose: Floe attacks on your turn, and is then attacked twice on the opponent's.
  board: {phase: attack, you: {field: {3: Floe}}, opponent: {field: {2: Cairn, 3: Tusk}}}
  solution:
    - attack Floe > Cairn
    - block
    - end
    - next
    - next
    - attack Tusk > Floe
    - block
    - attack Cairn > Floe
    - counter
  expect: {you: {has: {name: Floe, damage: 0}}, opponent: {has: {name: Cairn, damage: 1}}}

one-at-a-time:
  prose: Jolt, with 1 Stamina, guards the shield in lane 3.
  board: {phase: attack, you: {field: {2: Tusk, 3: Kite}}, opponent: {field: {3: Jolt}}}
  solution:
    - {refused: break shield@3 with Kite, rules: [RS-8.5]}
    - attack Tusk > Jolt
    - block
    - break shield@3 with Kite
  expect: {opponent: {lacks: Jolt, shield-3: 0}}

skill:
  prose: Ember Toss costs 1 Fierce Point and 1 Stamina, and deals 60.
  board: {phase: attack, you: {field: {3: Cinder Flare}}, opponent: {field: {3: Floe}}}
  solution:
    - attack Cinder Flare with Ember Toss > Floe
    - block
    - {refused: attack Cinder Flare > Floe, rules: [RS-8.6]}
  expect: {you: {has: {name: Cinder Flare, stamina: 1}}, opponent: {has: {name: Floe, damage: 1}}}

skill-cost:
  prose: Ember Toss prints a cost of 1 Fierce Point and 1 Stamina. Otter is fast enough to Dodge it.
  board: {phase: attack, you: {field: {3: Cinder Flare}}, opponent: {field: {3: Otter}}}
  solution:
    - attack Cinder Flare with Ember Toss > Otter
    - {expect: {you: {fp: 2, has: {name: Cinder Flare, stamina: 1}}}}
    - {move: dodge, caption: 'The attack missed, and nothing comes back.'}
  expect:
    you: {fp: 2, has: {name: Cinder Flare, stamina: 1}}
    opponent: {has: {name: Otter, damage: 0}}

last-stamina:
  prose: Cinder Flare has 1 Stamina left, and Ember Toss costs 1 Stamina.
  board:
    phase: attack
    you: {field: {3: {card: Cinder Flare, damage: 1}}}
    opponent: {field: {3: Floe}}
  solution: [{refused: attack Cinder Flare with Ember Toss > Floe, rules: [R27]}]

skill-damage:
  prose: Rivet Gunner's Attack is 40 and Bolt Gun deals 50. Floe Glacier has 50 Defense.
  board: {phase: attack, you: {field: {3: Rivet Gunner}}, opponent: {field: {3: Floe Glacier}}}
  solution:
    - attack Rivet Gunner with Bolt Gun > Floe Glacier
    - {move: block, caption: 'The attack is 50, not 90, so the Block holds.'}
  expect: {opponent: {has: {name: Floe Glacier, damage: 0}}}

finisher:
  prose: Otter Deluge has 40 Speed, and Kite Gale has 50. Breakwater is a Finisher.
  board: {phase: attack, you: {field: {3: Otter Deluge}}, opponent: {field: {3: Kite Gale}}}
  solution:
    - attack Otter Deluge with Breakwater > Kite Gale
    - {move: dodge, caption: '40 and 30 make 70, which is too fast.'}
  expect: {opponent: {has: {name: Kite Gale, damage: 1}}, cited: [RS-8.4]}

finisher-speed:
  prose: >
    Each Otter Deluge has 40 Speed, so its Finisher has 70. Kite Zenith has 70, and gives Kite Gale
    60.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Kite Zenith, 4: Kite Gale}}
    opponent: {fp: 4, field: {2: Otter Deluge, 4: Otter Deluge}}
  solution:
    - attack @2 with Breakwater > Kite Zenith
    - dodge
    - attack @4 with Breakwater > Kite Gale
    - dodge
  expect: {you: {has: [{name: Kite Zenith, damage: 0}, {name: Kite Gale, damage: 1}]}}

finisher-block:
  prose: Breakwater deals 80. Lights Out is a Finisher that deals True Damage.
  cards:
    Bastion: {level: 3, attack: 90, defense: 80, speed: 10, stamina: 4}
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Bastion}}
    opponent: {fp: 8, field: {2: Otter Deluge, 3: Otter Deluge, 4: Moth Empress}}
  solution:
    - attack @2 with Breakwater > Bastion
    - block
    - attack @3 with Breakwater > Bastion
    - counter
    - {expect: {you: {has: {name: Bastion, damage: 0}}, opponent: {has: {name: Otter Deluge, lane: 3, damage: 1}}}}
    - attack Moth Empress with Lights Out > Bastion
    - {refused: counter, rules: [RS-9.15]}
    - block
  expect: {you: {has: {name: Bastion, damage: 3}}}

finisher-again:
  prose: Otter Deluge uses its Finisher on two of your turns running.
  board:
    phase: attack
    you: {fp: 4, field: {3: Otter Deluge}}
    opponent: {field: {3: Cinder Blaze}}
  solution:
    - attack Otter Deluge with Breakwater > Cinder Blaze
    - block
    - end
    - end
    - next
    - next
    - attack Otter Deluge with Breakwater > Cinder Blaze
    - block
  expect: {opponent: {has: {name: Cinder Blaze, damage: 2}}}

finisher-bonus:
  prose: Two Riders of 40 Speed combine their Finishers against a Rider of 130.
  cards:
    Blur: {level: 3, attack: 10, defense: 10, speed: 130, stamina: 3}
  board:
    phase: attack
    you: {fp: 4, field: {2: Otter Deluge, 4: Otter Deluge}}
    opponent: {field: {3: Blur}}
  solution:
    - combine @2 with Breakwater > Blur
    - join @4 with Breakwater
    - {move: dodge, caption: 'Each Finisher has 70, which makes 140. Afterwards both Riders are back at 40.'}
  expect:
    you: {has: {name: Otter Deluge, lane: 2, speed: 40}}
    opponent: {has: {name: Blur, damage: 1}}

defense-types:
  prose: >
    Floe Glacier has 50 Defense. It meets Direct, Range and Ability damage, and then True Damage.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Floe Glacier}}
    opponent: {fp: 6, field: {1: Tusk, 2: Rivet Gunner, 3: Floe Rime, 4: Moth Stalker}}
  solution:
    - attack Tusk > @3
    - block
    - attack Rivet Gunner with Bolt Gun > @3
    - block
    - attack Floe Rime with Cold Snap > @3
    - block
    - {expect: {you: {has: {name: Floe Glacier, damage: 0}}}}
    - attack Moth Stalker with Needle > @3
    - block
  expect: {you: {has: {name: Floe Glacier, damage: 1}}}

normal-type:
  prose: Cinder is a Fire Rider. Ward has 20 Defense, and 20 more against Brute Direct Damage.
  cards:
    Ward: {level: 1, attack: 10, defense: 20, speed: 10, stamina: 2, passive: "against Brute AD attacks: give self +20 Defense"}
  board: {phase: attack, you: {field: {3: Cinder}}, opponent: {field: {3: Ward}}}
  solution: [attack Cinder > Ward, {move: block, caption: 'The bonus applies, so 40 holds 30.'}]
  expect: {opponent: {has: {name: Ward, damage: 0}}}

side-effects:
  prose: Cold Snap deals 40 and freezes its target. Floe has 40 Defense, and Kite has 20.
  board:
    phase: attack
    you: {fp: 4, field: {2: Floe Rime, 4: Floe Rime}}
    opponent: {field: {2: Floe, 4: Kite}}
  solution: [attack @2 with Cold Snap > Floe, block, attack @4 with Cold Snap > Kite, block]
  expect: {opponent: {has: [{name: Floe, stunned: false}, {name: Kite, stunned: true}]}}

own-rider:
  prose: You want to be rid of Tusk and Cinder.
  board: {phase: jingle, you: {field: {2: Tusk, 3: Kite, 4: Cinder}}, opponent: {field: {3: Floe}}}
  solution: [sacrifice Tusk, next, {refused: attack Kite > Cinder, rules: [RS-8.1]}]
  expect: {you: {lacks: Tusk, has: Cinder}}
