# The board of each answer in answers-damage.toml, under the same key.
# See docs/developers/language.md.

damage:
  prose: Three Level 3 attackers meet a Block, a Dodge and a Counter, each from a Level 1.
  board:
    turn: opponent
    phase: attack
    you: {field: {1: Kite, 3: Kite, 5: Kite}}
    opponent: {field: {1: Kite Gale, 3: Kite Gale, 5: Kite Gale}}
  solution: [attack @1 > @1, block, attack @3 > @3, dodge, attack @5 > @5, counter]
  expect:
    you: {has: [{name: Kite, lane: 1, damage: 2}, {name: Kite, lane: 3, damage: 2}, {name: Kite, lane: 5, damage: 2}]}

minimum:
  prose: Tusk and Kite are both Level 1.
  board: {phase: attack, you: {field: {3: Tusk}}, opponent: {field: {3: Kite}}}
  solution: [attack Tusk > Kite, block]
  expect: {opponent: {has: {name: Kite, damage: 1}}}

lower-wins:
  prose: Tusk is Level 1, with 40 Attack. Cinder Wildfire is Level 4, with 30 Defense.
  board: {phase: attack, you: {field: {3: Tusk}}, opponent: {field: {3: Cinder Wildfire}}}
  solution: [attack Tusk > Cinder Wildfire, block]
  expect: {opponent: {has: {name: Cinder Wildfire, damage: 3}}}
  readings: [{switches: {level-difference: signed}, text: Only the minimum of 1 is dealt., expect: {opponent: {has: {name: Cinder Wildfire, damage: 1}}}}]

lasting-damage:
  prose: Kite has 2 damage. Two turns pass, and then it levels up.
  board: {phase: attack, you: {field: {3: {card: Kite, damage: 2}}, hand: [Kite Gale]}}
  solution:
    - end
    - end
    - {expect: {you: {has: {name: Kite, damage: 2}}}}
    - next
    - henshin Kite Gale > @3
  expect: {you: {has: {name: Kite Gale, damage: 0}}}

overflow:
  prose: A Level 3 deals 2 to Jolt, which has 1 Stamina.
  board: {phase: attack, you: {field: {3: Kite Gale}}, opponent: {field: {2: Cinder, 3: Jolt}}}
  solution: [attack Kite Gale > Jolt, block]
  expect: {opponent: {lacks: Jolt, shields: 5, has: {name: Cinder, damage: 0}}}

defeat:
  prose: Kite Gale stands on Kite, and has 1 Stamina left.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: {card: Kite Gale, under: [Kite], damage: 3}}}
    opponent: {field: {3: Tusk Rampage}}
  solution: [attack Tusk Rampage > Kite Gale, block]
  expect: {you: {riders: 0, singularity: 2}}
