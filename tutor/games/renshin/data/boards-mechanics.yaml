# The board of each answer in answers-mechanics.toml, under the same key.

trigger-moments:
  prose: "Bracer gets +20 Defense when it Blocks. Striker attacks it for 50."
  cards:
    Bracer: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, passive: "when it Blocks: give self +20 Defense"}
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Jab: deal 50"}
  board:
    phase: attack
    you: {field: {3: Striker}}
    opponent: {field: {3: Bracer}}
  solution:
    - attack Striker with Jab > Bracer
    - block
  expect: {opponent: {has: {name: Bracer, damage: 0}}, cited: [R75]}

instead:
  prose: "Top Up gains 1 FP, or 3 instead when you have 2 or fewer shields."
  cards:
    Top Up: {type: Utility, cost: 0, text: "gain 1 FP; gain 3 FP instead if you have 2 or fewer shields"}
  board:
    you: {fp: 0, shields: 2, hand: [Top Up]}
  solution:
    - play Top Up
  expect: {you: {fp: 3}, cited: [R76]}

immunity:
  prose: "Warded is immune to enemy effects. Striker's Frost deals 50 and freezes its target."
  cards:
    Warded: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, passive: "make self immune to enemy effects"}
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Frost: deal 50; freeze the target"}
  board:
    phase: attack
    you: {field: {3: Striker}}
    opponent: {field: {3: Warded}}
  solution:
    - attack Striker with Frost > Warded
    - block
  expect: {opponent: {has: {name: Warded, damage: 1, stunned: false}}, cited: [R77]}

unblockable:
  prose: "Pierce deals 10 and cannot be Blocked. Guard has Defense 30."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Pierce: deal 10; this attack cannot be Blocked"}
  board:
    phase: attack
    you: {field: {3: Striker}}
    opponent: {field: {3: Guard}}
  solution:
    - attack Striker with Pierce > Guard
    - block
  expect: {opponent: {has: {name: Guard, damage: 1}}, cited: [R78]}

next-attack:
  prose: "Wind Up adds 20 to your next attack. You wait a turn before making it."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Wind Up: {type: Utility, cost: 0, text: "your next attack deals +20 damage"}
  board:
    phase: attack
    you: {field: {3: Striker}, hand: [Wind Up]}
    opponent: {field: {3: Guard}}
  solution:
    - play Wind Up
    - end
    - end
    - next
    - next
    - attack Striker > Guard
    - block
  expect: {opponent: {has: {name: Guard, damage: 1}}, cited: [R79]}

several-targets:
  prose: "Sweep deals 40 to each enemy. One Blocks and the other Dodges."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Runner: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Sweep: deal 40 to each enemy"}
  board:
    phase: attack
    you: {field: {3: Striker}}
    opponent: {field: {2: Guard, 3: Runner}}
  solution:
    - attack Striker with Sweep > Guard
    - block
    - choose enemy Runner
    - dodge
    - {expect: {opponent: {has: {name: Guard, damage: 1}}}}
  expect: {opponent: {has: {name: Runner, damage: 0}}, cited: [R80]}

reduced-damage:
  prose: "Plated reduces damage to itself by 1, and fails a Block between equal Levels."
  cards:
    Plated: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, passive: "reduce damage to self by 1"}
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Jab: deal 50"}
  board:
    phase: attack
    you: {field: {3: Striker}}
    opponent: {field: {3: Plated}}
  solution:
    - attack Striker with Jab > Plated
    - block
  expect: {opponent: {has: {name: Plated, damage: 0}}, cited: [R81]}

negated:
  prose: "The opponent holds Not Today, which negates an attack."
  cards:
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Not Today: {type: Utility, cost: 0, text: "negate the attack"}
  board:
    phase: attack
    you: {fp: 3, field: {3: Striker}}
    opponent: {hand: [Not Today]}
  solution:
    - break shield@3 with Striker
    - play Not Today
  expect: {you: {fp: 2, has: {name: Striker, acted: true}}, opponent: {shields: 5}, cited: [R82]}

swapped-by-a-card:
  prose: "Dancer swaps itself with an adjacent ally, which is rooted."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Dancer: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Switch: swap self with an adjacent ally"}
  board:
    phase: attack
    you: {field: {2: Dancer, 3: {card: Guard, status: rooted}}}
  solution:
    - use Dancer with Switch
  expect: {you: {has: {name: Guard, lane: 2}}, cited: [R83]}

taking-the-hit:
  prose: "Cover turns an attack on Guard to its neighbour, which Dodges."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Jab: deal 50"}
    Friend: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, ability: "Cover: as an Assist: redirect the attack to self"}
  board:
    phase: attack
    turn: opponent
    you: {field: {2: Friend, 3: Guard}}
    opponent: {field: {3: Striker}}
  solution:
    - attack Striker with Jab > Guard
    - use Friend with Cover
    - dodge
  expect: {you: {fp: 2, has: {name: Guard, damage: 0}}, cited: [R84]}

survive-on-one:
  prose: "Stubborn survives once a game. Wreck destroys an enemy."
  cards:
    Stubborn: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, passive: "when it would be defeated, once per game: self survives on 1 Stamina"}
    Wreck: {type: Utility, cost: 0, text: "destroy an enemy"}
  board:
    you: {hand: [Wreck]}
    opponent: {field: {3: Stubborn}}
  solution:
    - play Wreck
  expect: {opponent: {has: {name: Stubborn, stamina: 1}}, cited: [R85]}

sacrifice-as-a-cost:
  prose: "Bargain costs an ally, and draws 2 cards."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Bargain: {type: Utility, cost: 0, text: "sacrifice an ally: draw 2"}
  board:
    you: {fp: 0, field: {3: Guard}, hand: [Bargain]}
  solution:
    - play Bargain
  expect: {you: {fp: 0, riders: 0, hand: 2}, cited: [R86]}

bonuses-removed:
  prose: "Proud gives itself +10 Attack, and has +20 from an earlier effect."
  cards:
    Proud: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, passive: "give self +10 Attack"}
    Strip: {type: Utility, cost: 0, text: "remove bonuses from an enemy"}
  board:
    you: {hand: [Strip]}
    opponent: {field: {3: {card: Proud, boost: {attack: 20}}}}
  solution:
    - play Strip
  expect: {opponent: {has: {name: Proud, attack: 40}}, cited: [R87]}

twice-a-game:
  prose: "You hold three copies of Spark, which works twice per game."
  cards:
    Spark: {type: Utility, cost: 0, text: "twice per game: gain 1 FP"}
  board:
    you: {fp: 0, hand: [Spark, Spark, Spark]}
  solution:
    - play Spark
    - play Spark
    - {refused: play Spark, rules: [R88]}
  expect: {you: {fp: 2}}

searching:
  prose: "Call Up searches for a Rider, and the deck holds one."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Call Up: {type: Utility, cost: 0, text: "search for a Rider"}
  board:
    you: {hand: [Call Up], deck: [Guard, 3]}
  solution:
    - play Call Up
    - skip
  expect: {you: {hand: 0, deck: 4}, cited: [R89]}

acting-again:
  prose: "Second Wind lets Striker act again after it has broken a shield."
  cards:
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Second Wind: {type: Utility, cost: 0, text: "ready an ally"}
  board:
    phase: attack
    you: {field: {3: Striker}, hand: [Second Wind]}
  solution:
    - break shield@3 with Striker
    - {expect: {opponent: {shields: 4}}}
    - play Second Wind
    - {refused: break shield@2 with Striker, rules: [RS-8.7]}
  expect: {you: {has: {name: Striker, acted: false}}, cited: [R90]}

shield-restored:
  prose: "Your Maiden is exposed. Mend restores a shield."
  cards:
    Striker: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Mend: {type: Utility, cost: 0, text: "restore a shield"}
  board:
    phase: attack
    turn: opponent
    you: {shields: 0, hand: [Mend]}
    opponent: {field: {3: Striker}}
  solution:
    - capture with Striker
    - play Mend
    - choose shield@3
  expect: {you: {shields: 1, deck: 19}, cited: [R91]}

surcharge:
  prose: "Taxer raises your Henshins by 2, and Saver discounts them by 1. Guard costs 2."
  cards:
    Guard: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4}
    Taxer: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, passive: "raise the opponent's Henshins by 2"}
    Saver: {level: 2, attack: 30, defense: 30, speed: 30, stamina: 4, passive: "discount Henshins by 1"}
  board:
    you: {fp: 3, field: {1: Saver}, hand: [Guard]}
    opponent: {field: {3: Taxer}}
  solution:
    - henshin Guard > @3
  expect: {you: {fp: 0}, cited: [R92]}
