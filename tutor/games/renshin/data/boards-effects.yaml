# The board of each answer in answers-effects.toml, under the same key.
# See docs/developers/language.md.

maiden-passive:
  prose: On the opponent's turn, Kite is attacked. Tamsin's Passive gives an ally 20 Attack.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}, maiden: Tamsin}
    opponent: {field: {3: Tusk}}
  solution:
    - attack Tusk > Kite
    - use Tamsin with Rally
    - counter
    - {expect: {opponent: {has: {name: Tusk, damage: 1}}}}
    - end
    - {refused: use Tamsin with Rally, rules: [RS-13.1]}

maiden-active:
  prose: Tamsin's Active calls for three lost shields, and you have lost two. You save it for the fifth.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, shields: [1, 2, 3], maiden: Tamsin}
    opponent: {field: {1: Kite, 2: Cinder, 3: Tusk}}
  solution:
    - break shield@1 with Kite
    - {move: skip, caption: The Active was on offer here.}
    - break shield@2 with Cinder
    - break shield@3 with Tusk
    - {move: use Tamsin with Alarm Bell, caption: 'It gains 3 Fierce Points, and your new turn 1.'}
  expect: {you: {fp: 4}}

maiden-once:
  prose: >
    Both Maidens are Tamsin, whose Active calls for three lost shields. You use yours at the third.
    The opponent let theirs go by, and has one shield left.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {5: Floe}, shields: [1, 2, 3], maiden: Tamsin}
    opponent: {field: {1: Kite, 2: Cinder, 3: Tusk}, shields: [5], maiden: Tamsin, used: ['Tamsin: Rally']}
  solution:
    - break shield@1 with Kite
    - use Tamsin with Rally
    - {refused: use Tamsin with Rally, rules: [RS-13.1]}
    - use Tamsin with Alarm Bell
    - {expect: {you: {fp: 3}}}
    - break shield@2 with Cinder
    - break shield@3 with Tusk
    - {refused: use Tamsin with Alarm Bell, rules: [R47]}
    - next
    - next
    - break shield@5 with Floe
    - {move: use Tamsin with Alarm Bell, caption: The opponent's Active is still unused.}
  expect: {opponent: {fp: 7}}

reality-buff:
  prose: The opponent's Furnace Floor gives 10 Attack. Tusk prints 40, and Kite 30.
  board:
    phase: jingle
    reality: Furnace Floor
    reality-owner: opponent
    you: {hand: [Kite]}
    opponent: {field: {3: Tusk}}
  solution: [henshin Kite > @3]
  expect: {you: {has: {name: Kite, attack: 40}}, opponent: {has: {name: Tusk, attack: 50}}}

conditional-buff:
  prose: >
    The opponent's Last Bridge gives 20 Attack to a side with 2 shields or fewer. Only you have so
    few.
  board:
    phase: attack
    reality: Last Bridge
    reality-owner: opponent
    you: {field: {3: Kite}, shields: 2}
    opponent: {field: {3: Floe}}
  solution: [attack Kite > Floe, block]
  expect:
    you: {has: {name: Kite, attack: 50}}
    opponent: {has: {name: Floe, attack: 30, damage: 1}}

conditional-ends:
  prose: The Hearth gives 10 Attack to a side that has a Fire Rider. Cinder is your only one.
  cards:
    Hearth: {type: Reality, ability: "if you have a Fire ally: give each ally +10 Attack"}
  board: {phase: jingle, reality: Hearth, you: {field: {2: Cinder, 3: Kite}}}
  solution: [{expect: {you: {has: {name: Kite, attack: 40}}}}, sacrifice Cinder]
  expect: {you: {has: {name: Kite, attack: 30}}}

reality-change:
  prose: >
    Windy Rooftops is face up and gives 10 Speed. Furnace Floor, which gives 10 Attack, is face down
    on your pile.
  board:
    phase: attack
    reality: Windy Rooftops
    you: {field: {3: Tusk}, hand: [Wrong Turning], realities: [Furnace Floor]}
  solution:
    - end
    - end
    - {expect: {you: {has: {name: Tusk, attack: 40, speed: 20}}}}
    - play Wrong Turning
  expect: {you: {has: {name: Tusk, attack: 50, speed: 10}}}

utility-timing:
  prose: It is the opponent's turn, and Tusk attacks Kite for 40. You hold Bin Lid.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}, hand: [Bin Lid]}
    opponent: {field: {3: Tusk}}
  solution: [attack Tusk > Kite, play Bin Lid, block]
  expect: {you: {has: {name: Kite, damage: 0}}}

utility-window:
  prose: Kite's 30 Attack meets a Block of 40. You hold Battle Cry, and the opponent holds Bin Lid.
  board:
    phase: attack
    you: {field: {3: Kite}, hand: [Battle Cry]}
    opponent: {field: {3: Floe}, hand: [Bin Lid]}
  solution:
    - attack Kite > Floe
    - block
    - play Battle Cry
    - pass
    - {expect: {opponent: {has: {name: Floe, damage: 1}}}}
    - end
    - {move: play Bin Lid, caption: 'Too late: the damage stays.'}
  expect: {opponent: {has: {name: Floe, damage: 1}}}

priority:
  prose: Kite's 30 Attack meets a Block of 40. Each player holds a Utility, and a spare card.
  board:
    phase: attack
    you: {field: {3: Kite}, hand: [Battle Cry, Otter]}
    opponent: {field: {3: Floe}, hand: [Bin Lid, Otter]}
  solution:
    - attack Kite > Floe
    - block
    - {expect: {to-move: you}, now: true}
    - play Battle Cry
    - {expect: {you: {has: {name: Kite, attack: 50}}}, now: true}
    - play Bin Lid
    - pass
    - pass
    - {expect: {to-move: you, opponent: {has: {name: Floe, damage: 0, defense: 60}}}, now: true}

utility-cost:
  prose: Battle Cry prints a cost of 1, and Tailwind of 0.
  board: {phase: jingle, you: {field: {3: Kite}, hand: [Battle Cry, Tailwind]}}
  solution: [play Battle Cry, play Tailwind]
  expect: {you: {fp: 2, singularity: 2}}

utility-limit:
  prose: You hold four Utilities. Kite gets two of them.
  board:
    phase: jingle
    you: {fp: 5, field: {2: Tusk, 3: Kite}, hand: [Battle Cry, Bin Lid, Tailwind, Lucky Charm]}
  solution:
    - play Battle Cry
    - choose Kite
    - play Bin Lid
    - choose Kite
    - play Tailwind
    - {refused: choose Kite, rules: [RS-13.6]}
    - choose Tusk
    - play Lucky Charm
    - choose Tusk
  expect: {you: {hand: 0, has: [{name: Kite, speed: 30}, {name: Tusk, speed: 30}]}}

utility-count:
  prose: Kite is healed, gets a field-wide buff and levels up. The opponent holds Loose Brick.
  board:
    phase: jingle
    you: {fp: 9, field: {3: {card: Kite, damage: 1}}, hand: [Hot Soup, Group Photo, Tailwind, Kite Gale]}
    opponent: {hand: [Loose Brick]}
  solution:
    - play Hot Soup
    - play Group Photo
    - {move: play Loose Brick, caption: A harmful Utility is not limited.}
    - henshin Kite Gale > @3
    - {refused: play Tailwind, rules: [RS-13.6]}
    - end
    - next
    - {move: play Tailwind, caption: It is a new turn.}
  expect: {turn: opponent, you: {has: {name: Kite Gale, speed: 70}}}

crowd-control:
  prose: Kite is rooted and Floe is frozen.
  board:
    phase: jingle
    you: {field: {2: {card: Kite, status: {name: rooted, rounds: 2}}, 4: {card: Floe, status: {name: frozen, rounds: 2}}}}
    opponent: {field: {2: Cairn, 4: Tusk}}
  solution:
    - {refused: move Kite > @1, rules: [RS-14.2]}
    - {refused: move Floe > @5, rules: [RS-14.3]}
    - end
    - next
    - next
    - attack Cairn > Kite
    - {refused: dodge, rules: [RS-14.2]}
    - counter
    - attack Tusk > Floe
    - {refused: dodge, rules: [RS-14.3]}
    - {refused: counter, rules: [RS-14.3]}
    - block

rooted:
  prose: Rivet Gunner is rooted.
  board:
    phase: jingle
    you: {fp: 4, field: {3: {card: Rivet Gunner, status: {name: rooted, rounds: 2}}}}
    opponent: {field: {2: Cairn, 3: Kite}}
  solution:
    - {refused: move Rivet Gunner > @1, rules: [RS-14.2]}
    - next
    - attack Rivet Gunner with Bolt Gun > Kite
    - block
    - end
    - next
    - next
    - attack Kite > Rivet Gunner
    - {refused: dodge, rules: [RS-14.2]}
    - block
    - attack Cairn > Rivet Gunner
    - counter
  expect: {opponent: {has: {name: Cairn, damage: 1}}}

stunned:
  prose: Rivet Gunner is stunned.
  board:
    phase: jingle
    you: {fp: 4, field: {3: {card: Rivet Gunner, status: {name: stunned, rounds: 2}}}}
    opponent: {field: {3: Kite}}
  solution:
    - {refused: move Rivet Gunner > @1, rules: [RS-14.3]}
    - next
    - attack Rivet Gunner with Bolt Gun > Kite
    - block
    - end
    - next
    - next
    - attack Kite > Rivet Gunner
    - {refused: dodge, rules: [RS-14.3]}
    - {refused: counter, rules: [RS-14.3]}
    - block
  expect: {you: {has: {name: Rivet Gunner, damage: 0}}}

stunned-attack:
  prose: Otter Deluge and Rivet Gunner are stunned. The opponent has one shield left.
  board:
    phase: attack
    you: {fp: 9, field: {2: {card: Otter Deluge, status: {name: stunned, rounds: 2}}, 3: {card: Rivet Gunner, status: {name: stunned, rounds: 2}}, 4: Kite}}
    opponent: {field: {3: Jolt}, shields: 1}
  solution:
    - {refused: attack Rivet Gunner > Jolt, rules: [R50]}
    - {refused: break shield@1 with Rivet Gunner, rules: [R50]}
    - {refused: attack Otter Deluge with Breakwater > Jolt, rules: [R50]}
    - {refused: combine Rivet Gunner with Bolt Gun > Jolt, rules: [R50]}
    - {refused: capture with Otter Deluge, rules: [R50]}
    - attack Rivet Gunner with Bolt Gun > Jolt
    - dodge
    - end
    - next
    - next
    - attack Jolt > Rivet Gunner
    - {refused: counter with Bolt Gun, rules: [RS-14.3]}
    - block

rooted-attack:
  prose: Kite and Tusk are rooted.
  board:
    phase: attack
    you: {field: {2: {card: Tusk, status: rooted}, 3: {card: Kite, status: rooted}}}
    opponent: {field: {3: Rivet}}
  solution: [attack Kite > Rivet, block, break shield@1 with Tusk]
  expect: {opponent: {has: {name: Rivet, damage: 1}, shields: 4}}

blinded:
  prose: Kite is blinded, by a card that says nothing more.
  board:
    phase: jingle
    you: {field: {3: {card: Kite, status: {name: blinded, rounds: 2}}}}
    opponent: {field: {3: Rivet}}
  solution:
    - move Kite > @2
    - next
    - attack Kite > Rivet
    - block
    - end
    - next
    - next
    - attack Rivet > Kite
    - dodge
  expect:
    you: {has: {name: Kite, blinded: true, damage: 0}}
    opponent: {has: {name: Rivet, damage: 1}}

forced-move:
  prose: Your Kite is rooted. The opponent's Undertow moves an enemy.
  board:
    phase: jingle
    you: {field: {3: {card: Kite, status: {name: rooted, rounds: 2}}}}
    opponent: {field: {3: Otter Riptide}}
  solution:
    - {refused: move Kite > @5, rules: [RS-14.2]}
    - end
    - next
    - next
    - use Otter Riptide with Undertow
    - choose @5
  expect: {you: {has: {name: Kite, lane: 5, rooted: true}}}

swap-rooted:
  prose: Kite is free to move. Tusk is rooted, and Floe is stunned.
  board:
    phase: jingle
    you: {field: {2: {card: Tusk, status: rooted}, 3: Kite, 4: {card: Floe, status: stunned}}}
  solution:
    - {refused: move Kite > @2, rules: [RS-14.2, R6]}
    - {refused: move Kite > @4, rules: [RS-14.3, R6]}

cleanse:
  prose: Floe Drift, a Level 1, is stunned. You hold its Level 2.
  board:
    phase: jingle
    you: {field: {3: {card: Floe Drift, status: {name: stunned, rounds: 2}}}, hand: [Floe]}
  solution: [henshin Floe > @3]
  expect: {you: {has: {name: Floe, stunned: false}}}

no-stacking:
  prose: You hold two copies of Battle Cry, which gives 20 Attack. Kite prints 30.
  board: {phase: jingle, you: {field: {3: Kite}, hand: [Battle Cry, Battle Cry]}}
  solution: [play Battle Cry, play Battle Cry]
  expect: {you: {has: {name: Kite, attack: 50}}}

different-effects:
  prose: >
    Kite prints 30 Attack. War Drum gives 10 for 2 rounds, and Battle Cry gives 20 for this turn.
  cards:
    War Drum: {type: Utility, cost: 0, text: give an ally +10 Attack for 2 rounds}
  board: {phase: jingle, you: {field: {3: Kite}, hand: [War Drum, War Drum, Battle Cry]}}
  solution:
    - play War Drum
    - play Battle Cry
    - {expect: {you: {has: {name: Kite, attack: 60}}}}
    - end
    - next
    - {move: play War Drum, caption: 'The same effect again adds nothing, but starts its 2 rounds afresh.'}
    - {expect: {you: {has: {name: Kite, attack: 40}}}}
    - end
  expect: {turn: you, you: {has: {name: Kite, attack: 40}}}

stat-limits:
  prose: Kite has 1 damage, and Hot Soup heals 2. Scale Dust takes 20 Speed from Tusk, which has 10.
  board:
    phase: attack
    you: {field: {2: Moth Duster, 3: {card: Kite, damage: 1}}, hand: [Hot Soup]}
    opponent: {field: {3: Tusk}}
  solution: [play Hot Soup, choose Kite, use Moth Duster with Scale Dust]
  expect: {you: {has: {name: Kite, stamina: 3}}, opponent: {has: {name: Tusk, speed: 0}}}

simultaneous:
  prose: >
    Two Riders with 1 Stamina left tie in a Counter. Yours gains a Fierce Point as it falls, and the
    opponent's drains one.
  cards:
    Giver: {level: 1, attack: 30, defense: 10, speed: 10, stamina: 1, passive: "when defeated: gain 1 FP"}
    Taker: {level: 1, attack: 30, defense: 10, speed: 10, stamina: 1, passive: "when defeated: drain 1 FP"}
  board: {phase: attack, you: {fp: 1, field: {3: Giver}}, opponent: {field: {3: Taker}}}
  solution:
    - attack Giver > Taker
    - {move: counter, caption: 'Both fall. Your point comes first, so it is there to be drained.'}
  expect: {you: {riders: 0, fp: 0}, opponent: {riders: 0}}

card-beats-rules:
  prose: Kite Gale and Stray Comet are both Level 3. Stray Comet says that it needs no base.
  board: {phase: jingle, you: {fp: 7, hand: [Kite Gale, Stray Comet]}}
  solution: [{refused: henshin Kite Gale > @2, rules: [RS-7.5]}, henshin Stray Comet > @3]
  expect: {you: {has: Stray Comet}}

reveal:
  prose: Trapdoor's Ambush is used from your hand.
  board: {turn: opponent, phase: attack, you: {hand: [Trapdoor]}, opponent: {field: {3: Tusk}}}
  solution: [break shield@3 with Tusk, use Trapdoor with Ambush]
  expect: {cited: [RS-15.7]}

once-per-game:
  prose: Both players have Vesper Nova, whose Event Horizon is once per game.
  board:
    phase: attack
    you: {fp: 9, field: {3: Vesper Nova, 4: Kite}}
    opponent: {fp: 4, field: {3: Vesper Nova, 4: Tusk}}
  solution:
    - use Vesper Nova with Event Horizon
    - choose enemy Tusk
    - end
    - next
    - next
    - use Vesper Nova with Event Horizon
    - choose enemy Kite
    - {expect: {you: {lacks: Kite}, opponent: {lacks: Tusk}}}
    - end
    - next
    - next
    - {refused: use Vesper Nova with Event Horizon, rules: [RS-15.8]}

once-per-copy:
  prose: You have two copies of Vesper Nova, whose Event Horizon is once per game.
  board:
    phase: attack
    you: {fp: 8, field: {2: Vesper Nova, 3: Vesper Nova}}
    opponent: {field: {3: Kite, 4: Tusk}}
  solution:
    - use @2 with Event Horizon
    - choose enemy Tusk
    - {refused: use @3 with Event Horizon, rules: [RS-15.8, R51]}
