# The board of each answer in answers-setup.toml, under the same key.
# See docs/developers/language.md.

win:
  prose: The opponent has one gate left.
  board: {phase: attack, you: {field: {1: Wisp}}, opponent: {gates: [3], field: {1: Moss Troll}}}
  solution: [attack Wisp > @3, decline]
  expect: {winner: you}

gates-aside:
  prose: This deck has five gates and twelve Wisps.
  start: setup
  decks: {you: {Ember Gate: 5, Wisp: 12}}
  solution:
    - {expect: {you: {gates: 5, hand: 9, deck: 3}}}
    - {move: sacrifice Wisp, caption: Every card that you drew is a Wisp.}

setup:
  prose: The log shows each step of the deal. You go first, and have drawn 2 more.
  start: setup
  solution: [{expect: {turn: you, you: {gates: 5}, opponent: {gates: 5, hand: 7}}}, end]

opening-hand:
  prose: >
    The opponent goes second, and still holds their first hand. You have drawn 2 more for your turn.
  start: setup
  solution: [{expect: {you: {hand: 9}, opponent: {hand: 7}}}, end]

gates:
  prose: The game has just been dealt.
  start: setup
  solution: [{expect: {you: {gates: 5}, opponent: {gates: 5}}}, end]

gate-stats:
  prose: Mote has AT 0.
  cards:
    Mote: {at: 0, hp: 1}
  board: {phase: attack, you: {field: {1: Mote}}}
  solution: [attack Mote > @1, decline]
  expect: {opponent: {gates: 4}}

gate-destroyed:
  prose: Your hand is empty as a gate falls.
  board: {turn: opponent, phase: attack, opponent: {field: {1: Ash Hound}}}
  solution: [attack Ash Hound > @3, decline, {expect: {you: {gate-3: 0, hand: 0, grave: 0}}}, end]
  expect: {you: {gate-3: 0}}

mulligan:
  prose: >
    The game has just been dealt. Play starts at once, with your first 7 cards and your draw of 2.
  start: setup
  solution: [{expect: {phase: sacrifice, you: {hand: 9}}}, end]
  expect: {phase: sacrifice, opponent: {hand: 9}}

first-draw:
  prose: You go first, and were dealt 7 cards.
  start: setup
  solution: [{expect: {turn: you, you: {hand: 9}}}, end]

hand-limit:
  prose: You end your turn with 12 cards.
  board: {phase: attack, you: {hand: 12}}
  solution: [end]
  expect: {you: {hand: 12, grave: 0}}

turns:
  prose: You go first.
  start: setup
  solution: [{expect: {turn: you}}, end, {expect: {turn: opponent}}, end]
  expect: {turn: you}

phases:
  prose: You have drawn for the turn.
  board: {phase: sacrifice, you: {hand: [Wisp, Cinder Pup, Pebble Sentry], sacrifices: 1}}
  solution:
    - next
    - {refused: sacrifice Wisp, rules: [O6]}
    - summon Cinder Pup
    - next
    - attack Cinder Pup > @1
    - decline
    - {refused: summon Pebble Sentry, rules: [O6]}

draw:
  prose: You hold 3 cards, with 3 more in your deck, as the opponent ends their turn.
  board: {turn: opponent, phase: attack, you: {hand: 3, deck: 3}}
  solution: [end, {expect: {you: {hand: 5}}}, end, end]
  expect: {you: {hand: 6, deck: 0}}

replenish:
  prose: You hold 1 card, and the opponent holds 8.
  board: {turn: opponent, phase: attack, you: {hand: 1}, opponent: {hand: 8}}
  solution: [end, {expect: {you: {hand: 3}}}, end]
  expect: {opponent: {hand: 10}}

short-deck:
  prose: You have 1 card in your deck, and 6 in the Grave.
  board: {turn: opponent, phase: attack, you: {deck: 1, grave: 6}}
  solution: [end, {expect: {you: {hand: 1}}}, end, end]
  expect: {winner: none, you: {hand: 1, deck: 0, grave: 6}}

stalemate:
  prose: Both decks are empty, and 18 turns have passed without a gate falling.
  board: {phase: attack, turn-number: 61, quiet-turns: 18, you: {deck: 0}, opponent: {deck: 0}}
  solution: [end, {expect: {winner: none}}, end]
  expect: {winner: draw}

sacrifice-zone:
  prose: You have one sacrifice card, and Ash Hound costs 2.
  board: {phase: sacrifice, you: {hand: [Wisp, Ash Hound], sacrifices: 1}}
  solution: [sacrifice Wisp, summon Ash Hound]
  expect: {you: {sacrifices: 2, ready-sacrifices: 0, has: Ash Hound}}

one-sacrifice:
  prose: You hold two cards that you could spare.
  board: {phase: sacrifice, you: {hand: [Wisp, Cinder Pup]}}
  solution: [sacrifice Wisp, {refused: sacrifice Cinder Pup, rules: [OC-2.3]}]

any-sacrifice:
  prose: You place Glass Colossus, which costs 7, and next turn an Event. Ash Hound costs 2.
  board: {phase: sacrifice, you: {hand: [Glass Colossus, Sinkhole, Ash Hound]}}
  solution:
    - sacrifice Glass Colossus
    - {refused: summon Ash Hound, rules: [OC-3.1]}
    - end
    - end
    - sacrifice Sinkhole
    - summon Ash Hound
  expect: {you: {has: Ash Hound}}

optional-sacrifice:
  prose: You would rather keep your card.
  board: {phase: sacrifice, you: {hand: [Wisp]}}
  solution: [next, end]
  expect: {you: {sacrifices: 0, hand: 1}}

fresh-sacrifice:
  prose: It is the first turn. Cinder Pup and Pebble Sentry each cost 1.
  board: {phase: sacrifice, turn-number: 1, you: {hand: [Wisp, Cinder Pup, Pebble Sentry]}}
  solution: [sacrifice Wisp, summon Cinder Pup, {refused: summon Pebble Sentry, rules: [OC-3.1]}]
  expect: {you: {has: Cinder Pup}}

rested-sacrifice:
  prose: You have one sacrifice card. Cinder Pup and Wisp each cost 1.
  board: {phase: summon, you: {hand: [Wisp, Cinder Pup], sacrifices: 1}}
  solution:
    - summon Cinder Pup
    - {refused: summon Wisp, rules: [OC-3.1]}
    - end
    - end
    - next
    - summon Wisp
  expect: {you: {espers: 2}}

paying:
  prose: You have three sacrifice cards. Ash Hound costs 2, and Thunder Ram 3.
  board: {phase: summon, you: {hand: [Ash Hound, Thunder Ram], sacrifices: 3}}
  solution:
    - summon Ash Hound
    - {expect: {you: {sacrifices: 3, ready-sacrifices: 1}}}
    - end
    - end
    - next
    - summon Thunder Ram
  expect: {you: {sacrifices: 3, grave: 0}}

summon:
  prose: You have two sacrifice cards. Ash Hound costs 2, and Thunder Ram 3.
  board: {phase: summon, you: {hand: [Ash Hound, Thunder Ram], sacrifices: 2}}
  solution: [{refused: summon Thunder Ram, rules: [OC-3.1]}, summon Ash Hound]
  expect: {you: {has: Ash Hound, ready-sacrifices: 0}}

many-summons:
  prose: You have four sacrifice cards. Your espers cost 1, 1 and 2.
  board: {phase: summon, you: {hand: [Wisp, Cinder Pup, Ash Hound], sacrifices: 4}}
  solution: [summon Wisp, summon Cinder Pup, summon Ash Hound]
  expect: {you: {espers: 3}}

field-limit:
  prose: You already have seven espers.
  board:
    phase: summon
    you: {field: {1: Wisp, 2: Wisp, 3: Wisp, 4: Wisp, 5: Wisp, 6: Wisp, 7: Wisp}, hand: [Cinder Pup], sacrifices: 1}
  solution: [summon Cinder Pup]
  expect: {you: {espers: 8}}

summon-effect:
  prose: Lantern Moth draws a card when it is summoned.
  board: {phase: summon, you: {hand: [Lantern Moth], sacrifices: 2}}
  solution:
    - summon Lantern Moth
    - {expect: {you: {hand: 1}}}
    - end
    - {move: end, caption: 'You draw the usual 2, and no more.'}
  expect: {you: {hand: 3}}

must-effect:
  prose: >
    Hollow Reaper must destroy an esper, and only yours are in play. Barrow Keeper's effect says
    “may”.
  board:
    phase: summon
    you: {field: {1: Wisp}, hand: [Hollow Reaper, Barrow Keeper], sacrifices: 8}
  solution:
    - summon Hollow Reaper
    - {refused: skip, rules: [O18]}
    - choose Wisp
    - summon Barrow Keeper
    - skip
  expect: {you: {lacks: Wisp, grave: 1}}

stats:
  prose: Ash Hound costs 2, and has AT 3 and HP 2. Pebble Sentry has HP 3.
  board: {phase: summon, you: {hand: [Ash Hound], sacrifices: 2}, opponent: {hand: [Pebble Sentry]}}
  solution: [summon Ash Hound, next, attack Ash Hound > @1, defend with Pebble Sentry]
  expect: {you: {ready-sacrifices: 0}, opponent: {grave: 1}}

layout:
  prose: One turn puts a card in each zone.
  board: {phase: sacrifice, you: {hand: [Wisp, Cinder Pup]}, opponent: {hand: [Wisp]}}
  solution: [sacrifice Wisp, summon Cinder Pup, next, attack Cinder Pup > @1, defend with Wisp]
  expect: {you: {gates: 5, sacrifices: 1, espers: 1}, opponent: {grave: 1}}
