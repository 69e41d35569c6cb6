# The board of each answer in answers-battle.toml, under the same key.
# See docs/developers/language.md.

attack:
  prose: You have two espers, and the opponent holds Wisp.
  board: {phase: attack, you: {field: {1: Ash Hound, 2: Cinder Pup}}, opponent: {hand: [Wisp]}}
  solution: [attack Ash Hound > @1, defend with Wisp, attack Cinder Pup > @2, decline]
  expect: {you: {has: {name: Ash Hound, rested: true}}, opponent: {gate-1: 1, gate-2: 0}}

target:
  prose: The opponent has Wisp on the battlefield, and has lost gate 1.
  board:
    phase: attack
    you: {field: {1: Ash Hound}}
    opponent: {field: {1: Wisp}, gates: [2, 3, 4, 5]}
  solution:
    - {refused: attack Ash Hound > Wisp, rules: [O8]}
    - {refused: attack Ash Hound > gate@1, rules: [O8]}
    - attack Ash Hound > gate@2
    - decline
  expect: {opponent: {gates: 3}}

which-gate:
  prose: You start with gate 4, and then take gate 2.
  board: {phase: attack, you: {field: {1: Ash Hound, 2: Cinder Pup}}}
  solution: [attack Ash Hound > @4, decline, attack Cinder Pup > @2, decline]
  expect: {opponent: {gate-1: 1, gate-2: 0, gate-4: 0}}

many-attacks:
  prose: You have two ready espers.
  board: {phase: attack, you: {field: {1: Ash Hound, 2: Cinder Pup}}}
  solution:
    - attack Ash Hound > @1
    - decline
    - {refused: attack Ash Hound > @2, rules: [OC-4.1]}
    - attack Cinder Pup > @2
    - decline
  expect: {opponent: {gates: 3}}

one-at-a-time:
  prose: Your espers have AT 3 and AT 2. The opponent holds Reef Turtle, with HP 5.
  board:
    phase: attack
    you: {field: {1: Ash Hound, 2: Cinder Pup}}
    opponent: {hand: [Reef Turtle]}
  solution:
    - attack Ash Hound > @1
    - {refused: attack Cinder Pup > @1, rules: [OC-4.2]}
    - defend with Reef Turtle
  expect: {you: {lacks: Ash Hound, has: {name: Cinder Pup, rested: false}}}

summoning-sickness:
  prose: You hold Ash Hound, and can pay for it.
  board: {phase: summon, you: {hand: [Ash Hound], sacrifices: 2}}
  solution: [summon Ash Hound, next, attack Ash Hound > @1, decline]
  expect: {opponent: {gates: 4}}

first-turn-attack:
  prose: It is the first turn of the game.
  board: {phase: sacrifice, turn-number: 1, you: {hand: [Wisp, Cinder Pup]}}
  solution: [sacrifice Wisp, summon Cinder Pup, next, attack Cinder Pup > @1, decline]
  expect: {opponent: {gates: 4}}

readying:
  prose: Your esper and both sacrifice cards are rested as the opponent ends their turn.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: {card: Ash Hound, rested: true}}, sacrifices: {rested: 2}}
  solution: [end]
  expect: {you: {has: {name: Ash Hound, rested: false}, ready-sacrifices: 2}}

defend:
  prose: Two espers attack you, and you hold Reef Turtle.
  board:
    turn: opponent
    phase: attack
    you: {hand: [Reef Turtle]}
    opponent: {field: {1: Ash Hound, 2: Cinder Pup}}
  solution: [attack Cinder Pup > @1, decline, attack Ash Hound > @2, defend with Reef Turtle]
  expect: {you: {gates: 4, hand: 0}, opponent: {lacks: Ash Hound}}

decline:
  prose: You hold Reef Turtle, and choose to keep it.
  board:
    turn: opponent
    phase: attack
    you: {hand: [Reef Turtle]}
    opponent: {field: {1: Ash Hound}}
  solution: [attack Ash Hound > @3, decline]
  expect: {you: {gate-3: 0, hand: 1}}

hand-only:
  prose: Reef Turtle is ready on your battlefield, and your hand is empty.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: Reef Turtle}}
    opponent: {field: {1: Ash Hound}}
  solution:
    - attack Ash Hound > @1
    - {refused: defend with Reef Turtle, rules: [OC-4.2, O9]}
    - decline
  expect: {you: {gates: 4}}

one-defender:
  prose: You hold two espers, and are attacked twice.
  board:
    turn: opponent
    phase: attack
    you: {hand: [Wisp, Pebble Sentry]}
    opponent: {field: {1: Ash Hound, 2: Thunder Ram}}
  solution:
    - attack Ash Hound > @1
    - defend with Wisp
    - {refused: defend with Pebble Sentry, rules: [OC-4.2]}
    - attack Thunder Ram > @1
    - defend with Pebble Sentry
  expect: {you: {gates: 5}}

defence-cost:
  prose: Glass Colossus costs 7, and your Sacrifice zone is empty.
  board:
    turn: opponent
    phase: attack
    you: {hand: [Glass Colossus]}
    opponent: {field: {1: Ash Hound}}
  solution: [attack Ash Hound > @1, defend with Glass Colossus]
  expect: {you: {gates: 5}, opponent: {lacks: Ash Hound}}

defence-effect:
  prose: Lantern Moth draws a card when it is summoned.
  board: {turn: opponent, phase: attack, you: {hand: [Lantern Moth]}, opponent: {field: {1: Wisp}}}
  solution: [attack Wisp > @1, defend with Lantern Moth]
  expect: {you: {has: Lantern Moth, hand: 0}}

battle:
  prose: Your espers have AT 3 and AT 2. Each meets a defender with HP 3, and the first has AT 4.
  board:
    phase: attack
    you: {field: [Ash Hound, Cinder Pup]}
    opponent: {hand: [Thunder Ram, Pebble Sentry]}
  solution:
    - attack Ash Hound > @1
    - defend with Thunder Ram
    - {expect: {opponent: {grave: 1}}}
    - attack Cinder Pup > @1
    - defend with Pebble Sentry
  expect: {you: {grave: 1, lacks: Cinder Pup, has: Ash Hound}}

tie:
  prose: Ash Hound's AT is 3, and so is Pebble Sentry's HP.
  board: {phase: attack, you: {field: {1: Ash Hound}}, opponent: {hand: [Pebble Sentry]}}
  solution: [attack Ash Hound > @1, defend with Pebble Sentry]
  expect: {you: {has: Ash Hound}, opponent: {grave: 1}}

failed-attack:
  prose: Ash Hound's AT is 3, and Reef Turtle's HP is 5.
  board: {phase: attack, you: {field: {1: Ash Hound}}, opponent: {hand: [Reef Turtle]}}
  solution: [attack Ash Hound > @1, defend with Reef Turtle]
  expect: {you: {lacks: Ash Hound, grave: 1}}

no-strike-back:
  prose: Ash Hound has AT 3 and HP 2. Thunder Ram defends with AT 4 and HP 3.
  board: {phase: attack, you: {field: {1: Ash Hound}}, opponent: {hand: [Thunder Ram]}}
  solution: [attack Ash Hound > @1, defend with Thunder Ram]
  expect: {you: {has: {name: Ash Hound, hp: 2}}, opponent: {grave: 1}}

winning-defender:
  prose: Reef Turtle's HP of 5 beats Ash Hound's AT of 3.
  board:
    turn: opponent
    phase: attack
    you: {hand: [Reef Turtle]}
    opponent: {field: {1: Ash Hound}}
  solution:
    - attack Ash Hound > @1
    - defend with Reef Turtle
    - end
    - next
    - next
    - attack Reef Turtle > @1
    - decline
  expect: {you: {has: Reef Turtle}, opponent: {gates: 4}}

grave:
  prose: Ash Hound's AT of 3 beats Wisp's HP of 1.
  board: {phase: attack, you: {field: {1: Ash Hound}}, opponent: {hand: [Wisp]}}
  solution: [attack Ash Hound > @1, defend with Wisp]
  expect: {opponent: {grave: 1, hand: 0, espers: 0}}

lost-defence:
  prose: Glass Colossus attacks with AT 6, and Wisp has HP 1.
  board:
    turn: opponent
    phase: attack
    you: {hand: [Wisp]}
    opponent: {field: {1: Glass Colossus}}
  solution: [attack Glass Colossus > @1, defend with Wisp]
  expect: {you: {grave: 1, gates: 5}}

no-wounds:
  prose: Reef Turtle, with HP 5, stops an attack of AT 4.
  board:
    turn: opponent
    phase: attack
    you: {hand: [Reef Turtle]}
    opponent: {field: {1: Thunder Ram}}
  solution: [attack Thunder Ram > @1, defend with Reef Turtle]
  expect: {you: {has: {name: Reef Turtle, hp: 5}}}

ultimate:
  prose: Storm Herald's Ultimate gives each ally 2 AT. You have two sacrifice cards.
  board: {phase: attack, you: {field: {1: Storm Herald}, sacrifices: 2}}
  solution: [use Storm Herald, {refused: use Storm Herald, rules: [OC-5.1]}]
  expect: {you: {sacrifices: 1, grave: 1, has: {name: Storm Herald, at: 6}}}

ultimate-once:
  prose: You have two copies of Storm Herald, and Gale Falcon.
  board:
    phase: attack
    you: {field: {1: Storm Herald, 2: Storm Herald, 3: {card: Gale Falcon, rested: true}}, sacrifices: 4}
  solution: [use @1, use @2, use Gale Falcon, end, end, {refused: use @1, rules: [OC-5.1, O14]}]
  expect: {you: {sacrifices: 1}}

ultimate-where:
  prose: >
    Storm Herald is on your battlefield, and Pyre Phoenix is in your hand. Each has an Ultimate.
  board:
    phase: attack
    you: {field: {1: Storm Herald}, hand: [Pyre Phoenix], sacrifices: 2}
    opponent: {field: {1: Wisp}}
  solution:
    - {refused: use Pyre Phoenix, rules: [O14]}
    - use Storm Herald
    - attack Storm Herald > @1
    - decline
  expect: {opponent: {gates: 4}}

event:
  prose: Sinkhole destroys an enemy. You have two sacrifice cards.
  board: {phase: attack, you: {hand: [Sinkhole], sacrifices: 2}, opponent: {field: {1: Moss Troll}}}
  solution: [play Sinkhole]
  expect: {you: {sacrifices: 1, hand: 0}, opponent: {lacks: Moss Troll}}

event-payment:
  prose: Both your sacrifice cards are rested.
  board:
    phase: attack
    you: {field: {1: Storm Herald}, hand: [Sinkhole], sacrifices: {rested: 2}}
    opponent: {field: {1: Moss Troll}}
  solution: [play Sinkhole, use Storm Herald, end, end]
  expect: {you: {sacrifices: 0, grave: 3}}

event-timing:
  prose: You hold Sinkhole and have an unused Ultimate, as the opponent attacks.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: Storm Herald}, hand: [Sinkhole], sacrifices: 2}
    opponent: {field: {1: Moss Troll}}
  solution:
    - attack Moss Troll > @1
    - {refused: play Sinkhole, rules: [O15]}
    - {refused: use Storm Herald, rules: [O15]}
    - decline
    - end
    - play Sinkhole
  expect: {opponent: {lacks: Moss Troll}}

event-after:
  prose: You play Sinkhole.
  board: {phase: attack, you: {hand: [Sinkhole], sacrifices: 1}, opponent: {field: {1: Moss Troll}}}
  solution: [{move: play Sinkhole, caption: It joins the card that paid for it.}]
  expect: {you: {grave: 2, hand: 0}}
