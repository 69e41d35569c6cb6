# The board of each answer in answers-mechanics.toml, under the same key.

trigger-moments:
  prose: "Bracer has HP 2, and gets +2 HP when it defends. Raider has AT 3."
  cards:
    Raider: {at: 3, hp: 2}
    Bracer: {at: 2, hp: 2, effect: "when it defends: give self +2 HP"}
  board:
    phase: attack
    you: {field: [Raider]}
    opponent: {hand: [Bracer]}
  solution:
    - attack Raider > gate@1
    - defend with Bracer
  expect: {you: {espers: 0}, opponent: {espers: 1}, cited: [O35]}

instead:
  prose: "Omen draws 1 card, or 3 instead when you have 2 or fewer gates."
  cards:
    Omen: {type: Event, effect: "draw 1; draw 3 instead if you have 2 or fewer gates"}
  board:
    phase: summon
    you: {gates: 2, hand: [Omen], sacrifices: 1}
  solution:
    - play Omen
  expect: {you: {hand: 3}, cited: [O36]}

immunity:
  prose: "Warded is immune to enemy effects. Wreck cannot touch it, but a defender beats it."
  cards:
    Warded: {at: 2, hp: 2, effect: "make self immune to enemy effects"}
    Wall: {at: 1, hp: 5}
    Wreck: {type: Event, effect: "destroy an enemy"}
  board:
    phase: summon
    turn: opponent
    you: {field: [Warded]}
    opponent: {hand: [Wreck, Wall], sacrifices: 1}
  solution:
    - play Wreck
    - {expect: {you: {espers: 1}}}
    - end
    - next
    - next
    - attack Warded > gate@1
    - defend with Wall
  expect: {you: {espers: 0}, cited: [O37]}

negated:
  prose: "Warden negates one enemy attack a turn."
  cards:
    Raider: {at: 3, hp: 2}
    Warden: {at: 2, hp: 2, effect: "when an enemy attacks, once per turn: negate the attack"}
  board:
    phase: attack
    you: {field: [Raider]}
    opponent: {field: [Warden]}
  solution:
    - attack Raider > gate@1
  expect: {you: {has: {name: Raider, rested: true}}, opponent: {gates: 5}, cited: [O38]}

next-attack:
  prose: "Wind Up adds 2 AT to your next attack. You wait a turn before making it."
  cards:
    Raider: {at: 3, hp: 2}
    Wall: {at: 1, hp: 5}
    Wind Up: {type: Event, effect: "your next attack gets +2 AT"}
  board:
    phase: summon
    you: {field: [Raider], hand: [Wind Up], sacrifices: 1}
    opponent: {hand: [Wall]}
  solution:
    - play Wind Up
    - end
    - end
    - next
    - next
    - attack Raider > gate@1
    - defend with Wall
  expect: {opponent: {grave: 1}, cited: [O39]}

searching:
  prose: "Call Up searches for an esper, and the deck holds one."
  cards:
    Raider: {at: 3, hp: 2}
    Call Up: {type: Event, effect: "search for an esper"}
  board:
    phase: summon
    you: {hand: [Call Up], sacrifices: 1, deck: [Raider, 3]}
  solution:
    - play Call Up
    - skip
  expect: {you: {hand: 0, deck: 4}, cited: [O40]}

esper-given-up:
  prose: "Offering sacrifices an ally. Martyr draws a card when it is destroyed."
  cards:
    Martyr: {at: 2, hp: 2, effect: "when destroyed: draw 1"}
    Offering: {type: Event, effect: "sacrifice an ally"}
  board:
    phase: summon
    you: {field: [Martyr], hand: [Offering], sacrifices: 1}
  solution:
    - play Offering
  expect: {you: {espers: 0, hand: 0, grave: 3}, cited: [O41]}

further-cost:
  prose: "Bargain costs a discard. You hold three copies and two sacrifice cards."
  cards:
    Bargain: {type: Event, effect: "discard 1: ready 1 sacrifice card"}
  board:
    phase: summon
    you: {hand: [Bargain, Bargain, Bargain], sacrifices: 2}
  solution:
    - play Bargain
    - choose Bargain
    - {refused: play Bargain, rules: [O42]}
  expect: {you: {hand: 1, sacrifices: 1}}

rested-by-a-card:
  prose: "Lull rests an enemy on your turn."
  cards:
    Raider: {at: 3, hp: 2}
    Lull: {type: Event, effect: "rest an enemy"}
  board:
    phase: summon
    you: {hand: [Lull], sacrifices: 1}
    opponent: {field: [Raider]}
  solution:
    - play Lull
    - {expect: {opponent: {has: {name: Raider, rested: true}}}}
    - end
  expect: {opponent: {has: {name: Raider, rested: false}}, cited: [O43]}

called-by-a-card:
  prose: "Beckon summons an esper from the deck. Scholar draws a card when summoned."
  cards:
    Scholar: {at: 2, hp: 2, effect: "when summoned: draw 1"}
    Beckon: {type: Event, effect: "summon an esper from deck"}
  board:
    phase: summon
    you: {hand: [Beckon], sacrifices: 1, deck: [Scholar, 3]}
  solution:
    - play Beckon
    - choose Scholar
  expect: {you: {espers: 1, hand: 1}, cited: [O44]}

gate-shattered:
  prose: "Quake destroys an enemy gate, and one is left."
  cards:
    Wall: {at: 1, hp: 5}
    Quake: {type: Event, effect: "destroy an enemy gate"}
  board:
    phase: summon
    you: {hand: [Quake], sacrifices: 1}
    opponent: {gates: 1, hand: [Wall]}
  solution:
    - play Quake
  expect: {winner: you, cited: [O45]}

extra-sacrifice:
  prose: "Tithe allows one more sacrifice. It is played in the Attack step."
  cards:
    Raider: {at: 3, hp: 2}
    Tithe: {type: Event, effect: "allow 1 more sacrifice"}
  board:
    phase: attack
    sacrificed: true
    you: {hand: [Tithe, Raider], sacrifices: 1}
  solution:
    - play Tithe
    - sacrifice Raider
  expect: {you: {sacrifices: 1, hand: 0}, cited: [O46]}

discounts:
  prose: "Patron discounts summons by 2. Raider costs 1."
  cards:
    Raider: {at: 3, hp: 2}
    Patron: {at: 2, hp: 2, effect: "discount summons by 2"}
  board:
    phase: summon
    you: {field: [Patron], hand: [Raider]}
  solution:
    - summon Raider
  expect: {you: {espers: 2}, cited: [O47]}

event-as-an-answer:
  prose: "The opponent holds Not Today, which negates an attack."
  cards:
    Raider: {at: 3, hp: 2}
    Not Today: {type: Event, effect: "negate the attack"}
  board:
    phase: attack
    you: {field: [Raider]}
    opponent: {hand: [Not Today], sacrifices: 1}
  solution:
    - attack Raider > gate@1
    - play Not Today
  expect: {opponent: {gates: 5, sacrifices: 0}, cited: [O48]}
