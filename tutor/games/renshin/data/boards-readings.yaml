# The board of each answer in answers-readings.toml, under the same key.
# See docs/developers/language.md.

hostile-skill:
  prose: Floe Glacier aims Hoarfrost, which only freezes, at your Kite Updraft. Its Slip evades immediately.
  board:
    turn: opponent
    phase: attack
    you: {field: {3: Kite Updraft}, hand: [Tailwind]}
    opponent: {field: {3: Floe Glacier}}
  solution:
    - use Floe Glacier with Hoarfrost
    - {refused: dodge, rules: [R53], caption: There is no damage to Block or Dodge.}
    - use Kite Updraft with Slip
  expect: {you: {fp: 2, has: {name: Kite Updraft, stunned: false}}, opponent: {fp: 1}}

damaging-assist:
  prose: Brute attacks your Kite. Next to Kite stands Floe Rime, whose Cold Snap deals 40 and freezes.
  cards:
    Brute: {level: 2, attack: 40, defense: 20, speed: 10, stamina: 4}
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Floe Rime, 3: Kite}}
    opponent: {field: {3: Brute}}
  solution:
    - attack Brute > Kite
    - {move: use Floe Rime with Cold Snap, caption: 'Brute can only Block, and 20 Defense is not enough.'}
    - {move: block, caption: The declared attack still goes on.}
  expect: {opponent: {has: {name: Brute, damage: 1, stunned: true}}, you: {has: {name: Kite, damage: 1}}}

effect-order:
  prose: >
    Sting takes 1 Stamina from Miser and then gains you 2 FP. Miser drains 2 FP when it is damaged.
    You start with none.
  cards:
    Sting: {type: Utility, cost: 0, text: "hurt an enemy 1; gain 2 FP"}
    Miser: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when damaged: drain 2 FP"}
  board: {you: {fp: 0, hand: [Sting]}, opponent: {field: {3: Miser}}}
  solution: [play Sting]
  expect: {you: {fp: 0}, cited: [R55]}

no-target:
  prose: The opponent has no Rider. Sting starts by hurting an enemy, and Feint does that second.
  cards:
    Sting: {type: Utility, cost: 0, text: "hurt an enemy 1; gain 2 FP"}
    Feint: {type: Utility, cost: 0, text: "gain 2 FP; hurt an enemy 1"}
  board: {you: {fp: 0, hand: [Sting, Feint]}}
  solution: [{refused: play Sting, rules: [R56]}, play Feint]
  expect: {you: {fp: 2}}

clash-winner:
  prose: Champ gains 2 FP when it wins a clash. Two weak Riders attack it.
  cards:
    Champ: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when it wins a clash: gain 2 FP"}
    Page: {level: 1, attack: 10, defense: 10, speed: 10, stamina: 3}
  board: {turn: opponent, phase: attack, you: {fp: 1, field: {3: Champ}}, opponent: {field: {2: Page, 3: Page}}}
  solution:
    - attack Page@2 > Champ
    - block
    - {expect: {you: {fp: 1}}}
    - attack Page@3 > Champ
    - counter
  expect: {you: {fp: 2}}

no-defeat:
  prose: Martyr draws a card when it is defeated. You give it up for a Fierce Point.
  cards:
    Martyr: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when defeated: draw 1"}
  board: {you: {field: {3: Martyr}}}
  solution: [sacrifice Martyr]
  expect: {you: {hand: 0, fp: 4}}

assist-unmarked:
  prose: Tusk attacks your Kite. Hoarfrost, on Kite's neighbour, freezes an enemy and does not mention Assists.
  board:
    turn: opponent
    phase: attack
    you: {field: {2: Floe Glacier, 3: Kite}}
    opponent: {field: {3: Tusk}}
  solution: [attack Tusk > Kite, use Floe Glacier with Hoarfrost, block]
  expect: {opponent: {has: {name: Tusk, stunned: true}}}

special-summon-cost:
  prose: Summons is free, and special summons a Rider from your hand. Scout costs 1 and draws a card when Henshined.
  cards:
    Summons: {type: Utility, cost: 0, text: "special summon a Level 1 or lower Rider from hand"}
    Scout: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when Henshined: draw 1"}
  board: {you: {fp: 0, hand: [Summons, Scout]}}
  solution: [play Summons, choose Scout, choose @3]
  expect: {you: {has: Scout, hand: 1}}

return-stack:
  prose: The opponent's Floe stands on Floe Cub, and you return it to the hand.
  cards:
    Send Off: {type: Utility, cost: 0, text: "return an enemy to hand"}
  board: {you: {hand: [Send Off]}, opponent: {field: {3: {card: Floe, under: [Floe Cub]}}}}
  solution: [play Send Off]
  expect: {opponent: {riders: 0, hand: 2, singularity: 0}}

old-reality:
  prose: Wrong Turning replaces the opponent's Reality with the top card of your pile.
  board: {you: {hand: [Wrong Turning]}}
  solution: [play Wrong Turning]
  expect: {opponent: {singularity: 0}, cited: [R62]}

protection:
  prose: Lancer deals 2 True Damage to your Floe, and Ward prevents the next 2 damage.
  cards:
    Ward: {type: Utility, cost: 0, text: "protect an ally from 2 damage"}
    Lancer: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, ability: "Pierce: deal 2 true damage"}
  board: {turn: opponent, phase: attack, you: {field: {3: Floe}, hand: [Ward]}, opponent: {field: {3: Lancer}}}
  solution: [attack Lancer with Pierce > Floe, play Ward, block]
  expect: {you: {has: {name: Floe, damage: 0}}}

from-hand:
  prose: Patron has a skill that gains 2 FP from your hand. The opponent is leaving their Jingle Phase.
  cards:
    Patron: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, ability: "Gift: from hand: gain 2 FP"}
  board: {turn: opponent, you: {fp: 0, hand: [Patron]}}
  solution: [next, use Patron with Gift]
  expect: {you: {fp: 2, hand: 0, singularity: 1}}

moved-target:
  prose: Tusk attacks your Kite, and Sidestep moves Kite to the far lane.
  cards:
    Sidestep: {type: Utility, cost: 0, text: "move an ally"}
  board: {turn: opponent, phase: attack, you: {field: {1: Kite}, hand: [Sidestep]}, opponent: {field: {1: Tusk}}}
  solution: [attack Tusk > Kite, play Sidestep, choose @5, block]
  expect: {you: {has: {name: Kite, lane: 5, damage: 1}}}

response-stands:
  prose: Your Otter is fast enough to Dodge Tusk. The opponent roots it once you have chosen.
  cards:
    Net: {type: Utility, cost: 0, text: "root an enemy"}
  board: {turn: opponent, phase: attack, you: {field: {3: Otter}}, opponent: {field: {3: Tusk}, hand: [Net]}}
  solution: [attack Tusk > Otter, dodge, play Net]
  expect: {you: {has: {name: Otter, rooted: true, damage: 0}}}

endless:
  prose: Whenever Loop is damaged, it heals and then hurts itself again.
  cards:
    Sting: {type: Utility, cost: 0, text: "hurt an enemy 1"}
    Loop: {level: 1, attack: 30, defense: 20, speed: 20, stamina: 3, passive: "when damaged: heal self 1; hurt self 1"}
  board: {you: {hand: [Sting]}, opponent: {field: {3: Loop}}}
  solution: [play Sting]
  expect: {to-move: you, cited: [R67]}

waiting-attacks:
  prose: Under this reading you declare two attacks on Jolt, which has 1 Stamina.
  switches: {attacks: declare-all}
  board: {phase: attack, you: {field: {2: Kite, 3: Cinder}}, opponent: {field: {1: Floe, 3: Jolt}}}
  solution:
    - attack Cinder > Jolt
    - attack Kite > Jolt
    - next
    - {move: block, caption: Jolt falls to the first attack.}
    - next
  expect: {you: {fp: 1}, opponent: {riders: 1, has: {name: Floe, damage: 0}}}

skill-user-leaves:
  prose: Floe Glacier aims Hoarfrost at your Kite, and you answer by returning it to the hand.
  cards:
    Send Off: {type: Utility, cost: 0, text: "return an enemy to hand"}
  board: {turn: opponent, phase: attack, you: {field: {3: Kite}, hand: [Send Off]}, opponent: {field: {3: Floe Glacier}}}
  solution: [use Floe Glacier with Hoarfrost, play Send Off]
  expect: {you: {has: {name: Kite, stunned: false}}, opponent: {fp: 1}}
