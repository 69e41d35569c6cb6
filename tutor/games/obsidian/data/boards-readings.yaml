# The board of each answer in answers-readings.toml, under the same key.
# See docs/developers/language.md.

effect-order:
  prose: >
    Duelling Mantis readies itself when it wins a battle. Mire Wraith destroys the attacker when it is
    destroyed. The Mantis beats the Wraith.
  board:
    phase: attack
    you: {field: [Duelling Mantis]}
    opponent: {hand: [Mire Wraith]}
  solution:
    - attack Duelling Mantis > gate@1
    - {move: defend with Mire Wraith, caption: 'The Mantis is readied first, and then destroyed.'}
  expect: {you: {espers: 0}, cited: [O21]}

idle-step:
  prose: False Alarm destroys an enemy and then draws a card. The opponent has no esper.
  cards:
    False Alarm: {type: Event, effect: destroy an enemy; draw 1}
  board:
    phase: summon
    you: {hand: [False Alarm], sacrifices: 1}
  solution: [play False Alarm]
  expect: {you: {hand: 1}, cited: [O22]}

durations:
  prose: On your turn, Frost Heron halts Ash Hound for 2 turns.
  board:
    phase: summon
    you: {hand: [Frost Heron], sacrifices: 2}
    opponent: {field: [Ash Hound]}
  solution:
    - summon Frost Heron
    - end
    - next
    - next
    - {refused: attack Ash Hound > gate@1, rules: [O23]}
    - {move: end, caption: 'Your turn was the first and this was the second, so the halt ends.'}
  expect: {cited: [O23]}

bonuses-add:
  prose: You play Battle Cry twice on an esper with AT 1.
  board:
    phase: attack
    you: {field: [{name: Squire, at: 1, hp: 1}], hand: [Battle Cry, Battle Cry], sacrifices: 2}
  solution: [play Battle Cry, play Battle Cry]
  expect: {you: {has: {name: Squire, at: 7}}, cited: [O24]}

defender-bonus:
  prose: Your Warden gives each ally +2 HP. You defend against AT 3 with an esper of HP 2.
  board:
    turn: opponent
    phase: attack
    you:
      field: [{name: Warden, at: 1, hp: 4, effect: give each ally +2 HP}]
      hand: [{name: Squire, at: 1, hp: 2}]
    opponent: {field: [{name: Raider, at: 3, hp: 1}]}
  solution: [attack Raider > gate@1, defend with Squire]
  expect: {you: {grave: 1}, opponent: {has: Raider}, cited: [O25]}

revive:
  prose: Grave Call brings back Lantern Moth, which draws a card when it is summoned.
  board:
    phase: summon
    you: {hand: [Grave Call], grave: [Lantern Moth], sacrifices: 1}
  solution: [play Grave Call]
  expect: {you: {has: Lantern Moth, hand: 1}, cited: [O26]}

endless:
  prose: Ouro destroys itself when it is summoned, and revives an esper when it is destroyed.
  cards:
    Ouro: {cost: 1, at: 1, hp: 1, effect: "when summoned: destroy self\nwhen destroyed: revive an esper"}
  board:
    phase: summon
    you: {hand: [Ouro], sacrifices: 1}
  solution: [summon Ouro]
  expect: {to-move: you, cited: [O27]}

attacker-leaves:
  prose: Mayfly returns to your hand when it attacks.
  board:
    phase: attack
    you: {field: [{name: Mayfly, at: 5, hp: 1, effect: "when it attacks: return self to hand"}]}
  solution: [attack Mayfly > gate@1]
  expect: {opponent: {gates: 5}, to-move: you, cited: [O28]}
