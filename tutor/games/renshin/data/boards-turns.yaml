# The board of each answer in answers-turns.toml, under the same key.
# See docs/developers/language.md.

first-turn-attack:
  prose: It is the first turn of the game, and the opponent's first turn follows.
  board: {phase: attack, turn-number: 1, you: {field: {3: Kite}}, opponent: {hand: [Tusk]}}
  solution:
    - {refused: break shield@3 with Kite, rules: [RS-5.8]}
    - end
    - next
    - henshin Tusk > @1
    - next
    - break shield@1 with Tusk
  expect: {you: {shields: 4}}

second-player-attack:
  prose: You went first. The opponent's first turn follows.
  board: {phase: attack, turn-number: 1, you: {field: {3: Kite}}, opponent: {hand: [Tusk]}}
  solution:
    - {refused: break shield@3 with Kite, rules: [RS-5.8]}
    - end
    - next
    - henshin Tusk > @3
    - next
    - attack Tusk > Kite
    - block
  expect: {you: {has: {name: Kite, damage: 1}}}

first-turn-draw:
  prose: You go first.
  start: setup
  solution: [keep, keep]
  expect: {turn: you, you: {hand: 6, fp: 4}}

first-turn-skills:
  prose: It is the first turn of the game. Rinse is a support skill.
  board: {phase: jingle, turn-number: 1, you: {fp: 4, hand: [Otter Shallows, Tailwind]}}
  solution:
    - henshin Otter Shallows > @3
    - play Tailwind
    - next
    - {refused: break shield@3 with Otter Shallows, rules: [RS-5.8]}
    - use Otter Shallows with Rinse
  expect: {you: {fp: 2}}

phases:
  prose: Your turn has just begun.
  board: {phase: draw, you: {hand: [Kite]}, opponent: {field: {3: Floe}}}
  solution:
    - {expect: {phase: draw}}
    - next
    - {expect: {phase: jingle}}
    - henshin Kite > @3
    - next
    - {expect: {phase: attack}}
    - attack Kite > Floe
    - {expect: {phase: counter}}
    - block
    - end
  expect: {turn: opponent, phase: draw}

draw:
  prose: Both players hold 5 cards as the opponent ends their turn.
  board: {turn: opponent, phase: attack, you: {hand: 5}, opponent: {hand: 5}}
  solution: [end]
  expect: {you: {hand: 6}, opponent: {hand: 5}}

fierce-points:
  prose: You have 6 Fierce Points. Rivet Gunner costs 2.
  board:
    phase: jingle
    you: {fp: 6, field: {2: Kite}, hand: [Rivet Gunner]}
    opponent: {field: {2: Floe, 3: Cairn}}
  solution:
    - henshin Rivet Gunner > @3
    - next
    - attack Kite > Floe
    - block
    - attack Rivet Gunner with Bolt Gun > Floe
    - block
    - {expect: {you: {fp: 2}}}
    - end
    - next
    - next
    - attack Floe > Kite
    - dodge
    - attack Cairn > Kite
    - counter
  expect: {you: {fp: 0}}

income:
  prose: >
    You have no Fierce Points, a Level 0, a Level 1 and a Level 2. The opponent has 19, and two
    Riders.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {2: Cinder Spark, 3: Kite, 4: Floe}}
    opponent: {fp: 19, field: {2: Tusk, 3: Otter}}
  solution: [end, {expect: {you: {fp: 3}}}, end]
  expect: {opponent: {fp: 20}}

level-0-income:
  prose: You have no Fierce Points, two Level 0s and one Level 1.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {2: Cinder Spark, 3: Kite, 4: Floe Cub}}
  solution: [end]
  expect: {you: {fp: 2}}

fp-cap:
  prose: You have 19 Fierce Points, and are due 3 more.
  board: {turn: opponent, phase: attack, you: {fp: 19, field: {3: Kite, 4: Floe}}}
  solution: [end]
  expect: {you: {fp: 20}}

fp-carry:
  prose: You end your turn with 5 Fierce Points.
  board: {phase: attack, you: {fp: 5, field: {3: Kite}}, opponent: {field: {3: Tusk}}}
  solution: [end, next, next, attack Tusk > Kite, dodge, end]
  expect: {you: {fp: 6}}

whose-income:
  prose: >
    You have one stack of two cards, and the opponent has two Riders. Nobody has a Fierce Point.
  board:
    turn: opponent
    phase: attack
    you: {fp: 0, field: {3: {card: Kite Gale, under: [Kite]}}}
    opponent: {fp: 0, field: {2: Tusk, 3: Otter}}
  solution: [end]
  expect: {you: {fp: 2}, opponent: {fp: 0}}

cap-sacrifice:
  prose: You have 20 Fierce Points. Windfall gains 3.
  cards:
    Windfall: {type: Utility, cost: 0, text: gain 3 FP}
  board: {phase: jingle, you: {fp: 20, field: {3: Kite}, hand: [Windfall]}}
  solution: [sacrifice Kite, {expect: {you: {fp: 20}}}, play Windfall]
  expect: {you: {fp: 20}}

discard-draw:
  prose: It is your Draw Phase, and you hold three cards.
  board: {phase: draw, you: {hand: [Otter, Cairn, Kite]}}
  solution: [discard Otter, and Cairn]
  expect: {you: {hand: 2, singularity: 2, deck: 19}}

discard-once:
  prose: You hold four cards. The opponent's deck is empty.
  board:
    phase: draw
    you: {hand: [Otter, Cairn, Kite, Tusk]}
    opponent: {deck: 0, hand: [Floe, Jolt]}
  solution:
    - discard Otter
    - and Cairn
    - {refused: discard Kite, rules: [R14]}
    - end
    - {refused: discard Floe, rules: [R14]}

jingle:
  prose: It is your Jingle Phase.
  board: {phase: jingle, you: {field: {2: Tusk}, hand: [Kite]}}
  solution: [henshin Kite > @3, move Kite > @5, sacrifice Tusk]
  expect: {you: {fp: 3, has: Kite@5, lacks: Tusk}}

jingle-order:
  prose: You Henshin, sacrifice, move and Henshin again.
  board: {phase: jingle, you: {fp: 1, field: {2: Tusk}, hand: [Kite, Otter]}}
  solution: [henshin Kite > @3, sacrifice Tusk, move Kite > @2, henshin Otter > @3]
  expect: {you: {has: [Kite@2, Otter@3]}}

no-second-main:
  prose: It is your Attack Phase, and you still hold Otter.
  board: {phase: attack, you: {field: {3: Kite}, hand: [Otter]}}
  solution:
    - break shield@3 with Kite
    - {refused: henshin Otter > @2, rules: [RS-7.3]}
    - {refused: move Kite > @1, rules: [RS-7.2]}
    - {refused: sacrifice Kite, rules: [RS-7.1]}

sacrifice:
  prose: Floe is Level 2, and you have 3 Fierce Points.
  board: {phase: jingle, you: {field: {3: Floe}}}
  solution: [sacrifice Floe]
  expect: {you: {fp: 4, riders: 0, singularity: 1}}

sacrifice-level-0:
  prose: Cinder Spark is Level 0, and Kite is Level 1.
  board: {phase: jingle, you: {field: {2: Cinder Spark, 3: Kite}}}
  solution: [{refused: sacrifice Cinder Spark, rules: [RS-7.1]}, sacrifice Kite]
  expect: {you: {fp: 4}}

sacrifice-stack:
  prose: Kite Gale stands on Kite. You have no Fierce Points.
  board: {phase: jingle, you: {fp: 0, field: {2: Tusk, 3: {card: Kite Gale, under: [Kite]}}}}
  solution: [sacrifice Kite Gale, {expect: {you: {fp: 1, singularity: 2}}}, sacrifice Tusk]
  expect: {you: {fp: 2}}

move:
  prose: It is your Jingle Phase.
  board: {phase: jingle, you: {field: {3: Kite}}}
  solution: [move Kite > @4]
  expect: {you: {has: Kite@4}}

move-free:
  prose: You have 1 Fierce Point, which Kite needs for its attack.
  board: {phase: jingle, you: {fp: 1, field: {1: Kite, 3: Tusk}}}
  solution: [move Kite > @5, move Kite > @3, next, break shield@3 with Kite]
  expect: {you: {has: [Kite@3, Tusk@5]}, opponent: {shields: 4}}
