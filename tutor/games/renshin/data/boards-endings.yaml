# The board of each answer in answers-endings.toml, under the same key.
# See docs/developers/language.md.

pass:
  prose: Your turn has just begun, and Kite could attack.
  board: {phase: draw, you: {field: {3: Kite}}, opponent: {field: {3: Tusk}}}
  solution: [end]
  expect: {turn: opponent, opponent: {has: {name: Tusk, damage: 0}, shields: 5}}

skip-phase:
  prose: You do nothing in your Jingle Phase.
  board: {phase: jingle, you: {field: {3: Kite}}}
  solution:
    - next
    - break shield@3 with Kite
    - {expect: {turn: you, opponent: {shields: 4}}}
    - {move: end, caption: 'The opponent refills to 5, and their next draw is made without asking.'}
  expect: {opponent: {hand: 6}}

refill:
  prose: You hold 2 cards, and the opponent holds 4.
  board: {phase: attack, you: {hand: 2}, opponent: {hand: 4}}
  solution: [{move: end, caption: Both hands go to 5. The opponent then draws for their turn.}]
  expect: {you: {hand: 5}, opponent: {hand: 6}}

refill-both:
  prose: It is the opponent's turn. You hold 2 cards, and they hold 4.
  board: {turn: opponent, phase: attack, you: {hand: 2}, opponent: {hand: 4}}
  solution: [{move: end, caption: 'Both hands go to 5, theirs first. You then draw for your turn.'}]
  expect: {you: {hand: 6}, opponent: {hand: 5}}

hand-limit:
  prose: You end your turn with 9 cards.
  board: {phase: attack, you: {hand: 9}}
  solution: [end]
  expect: {you: {hand: 9, singularity: 0}}

deck-out:
  prose: You have 1 card in your deck, 2 in hand and 6 in the Singularity.
  board: {phase: attack, you: {hand: 2, deck: 1, singularity: 6}}
  solution: [end, end]
  expect: {winner: none, turn: you, you: {hand: 3, deck: 0, singularity: 6}}

stalemate:
  prose: Both decks are empty, and 18 turns have passed without a shield falling.
  board: {phase: attack, turn-number: 61, quiet-turns: 18, you: {deck: 0}, opponent: {deck: 0}}
  solution: [end, {expect: {winner: none}}, end]
  expect: {winner: draw}

round:
  prose: Quick Frost freezes an enemy for 1 round.
  cards:
    Quick Frost: {type: Utility, cost: 0, text: freeze an enemy for 1 round}
  board: {phase: attack, you: {hand: [Quick Frost]}, opponent: {field: {3: Tusk}}}
  solution:
    - play Quick Frost
    - {expect: {opponent: {has: {name: Tusk, stunned: true}}}}
    - {move: end, caption: Your End Phase closes the round.}
  expect: {turn: opponent, opponent: {has: {name: Tusk, stunned: false}}}

duration:
  prose: Hoarfrost freezes an enemy for 2 rounds.
  board: {phase: attack, you: {field: {3: Floe Glacier}}, opponent: {field: {3: Tusk}}}
  solution:
    - use Floe Glacier with Hoarfrost
    - {move: end, caption: That was the first round.}
    - {expect: {turn: opponent, opponent: {has: {name: Tusk, stunned: true}}}}
    - {move: end, caption: That was the second.}
  expect: {turn: you, opponent: {has: {name: Tusk, stunned: false}}}

no-duration:
  prose: Battle Cry gives 20 Attack, and does not say for how long.
  board: {phase: attack, you: {field: {3: Kite}, hand: [Battle Cry]}}
  solution: [play Battle Cry, {expect: {you: {has: {name: Kite, attack: 50}}}}, end]
  expect: {you: {has: {name: Kite, attack: 30}}}

singularity:
  prose: You discard two cards, and then lose Jolt to a Counter.
  board:
    phase: draw
    you: {field: {3: Jolt}, hand: [Otter, Cairn]}
    opponent: {field: {3: Tusk Rampage}}
  solution: [discard Otter, and Cairn, next, next, attack Jolt > Tusk Rampage, counter]
  expect: {you: {singularity: 3}}
