# The board of each answer in answers-henshin.toml, under the same key.
# See docs/developers/language.md.

henshin:
  prose: Floe is a Level 2 that costs 2. You have 3 Fierce Points.
  board: {phase: jingle, you: {hand: [Floe]}}
  solution: [henshin Floe > @3]
  expect: {you: {has: Floe@3, fp: 1}}

direct:
  prose: You hold a card of each Level from 0 to 3, and your field is empty.
  board: {phase: jingle, you: {fp: 6, hand: [Cinder Spark, Tusk, Floe, Kite Gale]}}
  solution:
    - henshin Cinder Spark > @1
    - henshin Tusk > @2
    - henshin Floe > @3
    - {refused: henshin Kite Gale > @4, rules: [RS-7.5]}
  expect: {you: {riders: 3}}

base:
  prose: Kite Gale is Level 3. Kite, its Level 1, is in lane 3.
  board: {phase: jingle, you: {field: {3: Kite}, hand: [Kite Gale]}}
  solution: [{refused: henshin Kite Gale > @1, rules: [RS-7.5]}, henshin Kite Gale > @3]
  expect: {you: {has: {name: Kite Gale, cards: 2}}}

base-exception:
  prose: Kite Gale and Stray Comet are both Level 3. Only Stray Comet says that it needs no base.
  board: {phase: jingle, you: {fp: 7, hand: [Kite Gale, Stray Comet]}}
  solution: [{refused: henshin Kite Gale > @2, rules: [RS-7.5]}, henshin Stray Comet > @3]
  expect: {you: {has: Stray Comet}}

level-up:
  prose: Kite is damaged and rooted. You hold Kite Gale, which costs 3.
  board:
    phase: jingle
    you: {field: {3: {card: Kite, damage: 2, status: rooted}}, hand: [Kite Gale]}
  solution: [henshin Kite Gale > @3]
  expect: {you: {fp: 0, riders: 1, has: {name: Kite Gale, cards: 2, damage: 0, rooted: false}}}

skip-levels:
  prose: Cinder Spark is Level 0, and Cinder Wildfire is its Level 4.
  board: {phase: jingle, you: {fp: 4, field: {3: Cinder Spark}, hand: [Cinder Wildfire]}}
  solution: [henshin Cinder Wildfire > @3]
  expect: {you: {has: {name: Cinder Wildfire, cards: 2}}}

level-down:
  prose: Kite Gale is Level 3. You hold its Level 2.
  board: {phase: jingle, you: {field: {3: {card: Kite Gale, under: [Kite]}}, hand: [Kite Updraft]}}
  solution: [{refused: henshin Kite Updraft > @3, rules: [RS-7.6]}]

same-level:
  prose: Floe and Floe Rime are both Level 2. Floe Drift is Level 1.
  board: {phase: jingle, you: {field: {3: Floe}, hand: [Floe Rime, Floe Drift]}}
  solution: [{refused: henshin Floe Drift > @3, rules: [RS-7.6]}, henshin Floe Rime > @3]
  expect: {you: {has: {name: Floe Rime, cards: 2}}}

corresponding:
  prose: Tusk and Kite are both Level 1. You hold Floe and Kite Gale.
  board: {phase: jingle, you: {field: {2: Tusk, 3: Kite}, hand: [Floe, Kite Gale]}}
  solution:
    - {refused: henshin Kite Gale > @2, rules: [R19]}
    - {refused: henshin Floe > @2, rules: [R19]}
    - henshin Kite Gale > @3
  expect: {you: {has: {name: Kite Gale, cards: 2}}}

high-on-high:
  prose: Cinder Blaze, a Level 3, stands on Cinder. You hold its Level 4.
  board:
    phase: jingle
    you: {fp: 4, field: {3: {card: Cinder Blaze, under: [Cinder]}}, hand: [Cinder Wildfire]}
  solution: [henshin Cinder Wildfire > @3]
  expect: {you: {has: {name: Cinder Wildfire, cards: 3}}}

heal:
  prose: Kite has 2 damage and is frozen. You hold Kite Gale.
  board:
    phase: jingle
    you: {field: {3: {card: Kite, damage: 2, status: frozen}}, hand: [Kite Gale]}
  solution: [henshin Kite Gale > @3]
  expect: {you: {has: {name: Kite Gale, damage: 0, stunned: false}}}

same-level-heal:
  prose: >
    Floe Rime, with 2 Stamina, is the same Level as Floe. One Floe has 1 damage and is rooted; the
    other has 2 damage.
  board:
    phase: jingle
    you: {fp: 4, field: {2: {card: Floe, damage: 1, status: rooted}, 4: {card: Floe, damage: 2}}, hand: [Floe Rime, Floe Rime]}
  solution: [henshin Floe Rime > @2, henshin Floe Rime > @4]
  expect: {you: {riders: 1, has: {name: Floe Rime, lane: 2, damage: 1, rooted: true}}}

form-words:
  prose: Kite has 1 damage. You hold a second Kite, and Kite Gale.
  board: {phase: jingle, you: {fp: 4, field: {3: {card: Kite, damage: 1}}, hand: [Kite, Kite Gale]}}
  solution:
    - {move: henshin Kite > @3, caption: 'The same Level: a change of form.'}
    - {expect: {you: {has: {name: Kite, cards: 2, damage: 1}}}}
    - {move: henshin Kite Gale > @3, caption: 'A higher Level: a level-up.'}
  expect: {you: {has: {name: Kite Gale, damage: 0}}}

stack-cost:
  prose: Floe cost 2, and Floe Glacier costs 3. You have 3 Fierce Points.
  board: {phase: jingle, you: {field: {3: Floe}, hand: [Floe Glacier]}}
  solution: [henshin Floe Glacier > @3]
  expect: {you: {fp: 0}}

stack-text:
  prose: Cinder Flare gives other Fire allies 10 Attack, until Cinder Blaze covers it.
  board: {phase: jingle, you: {field: {2: Cinder, 3: Cinder Flare}, hand: [Cinder Blaze]}}
  solution: [{expect: {you: {has: {name: Cinder, attack: 40}}}}, henshin Cinder Blaze > @3]
  expect:
    you: {has: [{name: Cinder, attack: 30}, {name: Cinder Blaze, attack: 50, defense: 40, stamina: 4}]}

stack-keeps:
  prose: Kite has 20 extra Attack, and has used its action. Kite Gale prints 60 Attack.
  board:
    phase: jingle
    you: {fp: 4, field: {3: {card: Kite, boost: {attack: 20}, acted: true}}, hand: [Kite Gale]}
    opponent: {field: {3: Floe}}
  solution: [henshin Kite Gale > @3, next, {refused: attack Kite Gale > Floe, rules: [RS-8.6]}]
  expect: {you: {has: {name: Kite Gale, attack: 80}}}

passive:
  prose: Vesper's Passive draws a card.
  board: {phase: jingle, you: {hand: [Vesper]}}
  solution: [henshin Vesper > @3]
  expect: {you: {hand: 1, deck: 19}}

passive-stack:
  prose: Otter Deluge's Passive heals each other ally by 1. Kite has 1 damage.
  board: {phase: jingle, you: {field: {2: {card: Kite, damage: 1}, 3: Otter}, hand: [Otter Deluge]}}
  solution: [henshin Otter Deluge > @3]
  expect: {you: {has: {name: Kite, damage: 0}}}

many-summons:
  prose: You have 5 Fierce Points and three cards.
  board: {phase: jingle, you: {fp: 5, hand: [Tusk, Kite, Kite Gale]}}
  solution: [henshin Tusk > @2, henshin Kite > @3, henshin Kite Gale > @3]
  expect: {you: {fp: 0, has: [Tusk, Kite Gale]}}

summoning-sickness:
  prose: Tusk is played this turn, and Kite levels up.
  board: {phase: jingle, you: {fp: 6, field: {3: Kite}, hand: [Tusk, Kite Gale]}}
  solution:
    - henshin Tusk > @2
    - henshin Kite Gale > @3
    - next
    - break shield@2 with Tusk
    - break shield@3 with Kite Gale
  expect: {opponent: {shields: 3}}

slots:
  prose: Four of your slots are taken, and you hold two more Riders.
  board: {phase: jingle, you: {field: {1: Kite, 2: Tusk, 3: Floe, 4: Cinder}, hand: [Otter, Cairn]}}
  solution:
    - henshin Otter > @5
    - {refused: henshin Cairn > @6, rules: [RS-7.4], caption: There is no sixth slot.}
  expect: {you: {riders: 5}}

lanes:
  prose: All five shields are open.
  board: {phase: attack, you: {field: {1: Kite}}}
  solution: [break shield@3 with Kite]
  expect: {opponent: {shield-2: 1, shield-3: 0, shield-4: 1, shield-5: 1}}

adjacent:
  prose: Your Riders are in lanes 1, 3, 4 and 5, and the opponent's in lanes 1, 2 and 4.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: Floe, 3: Cairn, 4: Kite, 5: Rivet}}
    opponent: {fp: 4, field: {1: Otter, 2: Cinder, 4: Tusk}}
  solution:
    - {refused: combine Tusk > Floe, rules: [RS-8.8]}
    - {move: combine Otter > Floe, caption: Opposite.}
    - {move: join Cinder, caption: Diagonal.}
    - {refused: block with Cairn, rules: [RS-9.6], caption: There is a gap between them.}
    - {refused: block with Rivet, rules: [RS-9.6], caption: The row does not wrap round.}
    - block
    - attack Tusk > Kite
    - block with Cairn
  expect: {you: {has: {name: Kite, damage: 0}}}

stack-one-card:
  prose: Kite Gale stands on Kite, and has 1 Stamina left.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: {card: Kite Gale, under: [Kite], damage: 3}}}
    opponent: {field: {3: Tusk Rampage}}
  solution: [{expect: {you: {riders: 1}}}, attack Tusk Rampage > Kite Gale, block]
  expect: {you: {riders: 0, singularity: 2}}
