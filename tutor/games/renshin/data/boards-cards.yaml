# The board of each answer in answers-cards.toml, under the same key.
# See docs/developers/language.md.

maiden:
  prose: Your shields and Riders are gone, and Tusk has not acted.
  board:
    turn: opponent
    phase: attack
    you: {shields: 0, maiden: Wren}
    opponent: {field: {3: Tusk}}
  solution: [capture with Tusk]
  expect: {winner: opponent}

kaijin:
  prose: Tusk is a Kaijin and Rivet is a Pseudo-Rider.
  board: {phase: attack, you: {fp: 1, field: {3: Tusk}}, opponent: {fp: 1, field: {3: Rivet}}}
  solution:
    - attack Tusk > Rivet
    - dodge
    - {move: end, caption: Rivet earns its owner a Fierce Point.}
    - {expect: {opponent: {fp: 2}}}
    - {move: end, caption: So does Tusk.}
  expect: {you: {fp: 2}}

reality:
  prose: >
    Windy Rooftops gives every Rider 10 Speed. On a side that has a Wind Rider, those gain 10 Attack
    too.
  board: {phase: jingle, reality: Windy Rooftops, you: {hand: [Kite]}, opponent: {field: {3: Tusk}}}
  solution: [henshin Kite > @3]
  expect:
    you: {has: {name: Kite, speed: 40, attack: 40}}
    opponent: {has: {name: Tusk, speed: 20, attack: 40}}

utility:
  prose: On the opponent's turn, Tusk attacks Kite for 40. You hold Bin Lid.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite}, hand: [Bin Lid]}
    opponent: {field: {3: Tusk}}
  solution: [attack Tusk > Kite, play Bin Lid, block]
  expect: {you: {has: {name: Kite, defense: 40, damage: 0}}}

weakness:
  prose: An Aqua skill of 40 hits a Fire Rider with 40 Defense.
  board: {phase: attack, you: {field: {3: Kelp Wraith}}, opponent: {field: {3: Cinder Blaze}}}
  solution: [attack Kelp Wraith with Tangle > Cinder Blaze, block]
  expect: {opponent: {has: {name: Cinder Blaze, damage: 0}}}
