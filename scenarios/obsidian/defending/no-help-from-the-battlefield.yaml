format: 1
game: obsidian
kind: lesson
title: No help from the battlefield
prose: >-
  Basalt Warden looks like a fine guard for your last gate, but the rulebook names only espers in
  your hand as defenders, so we never let those on the battlefield defend. You can afford both of
  your cards, and the enemy Ash Hound attacks as soon as you end the turn.
teaches: [OC-4.2, O9]
board:
  phase: summon
  you:
    field: [Basalt Warden]
    hand: [Cinder Pup, Reef Turtle]
    sacrifices: 5
    gates: [2]
  opponent:
    field: [Ash Hound]
    gates: [1, 3, 4, 5]
replies:
  - attack Ash Hound > @2
allow: [summon, end, defend, decline]
goal:
  text: Summon an esper, and survive the opponent's turn.
  turns: 2
  at-end:
    you: {gates: 1}
    played: [summon]
solution:
  - summon Cinder Pup
  - end
  - {refused: defend with Basalt Warden, rules: [OC-4.2, O9]}
  - defend with Reef Turtle
hint: One attack is coming, so one esper has to stay in your hand.
mistakes:
  - after: [summon]
    move: summon
    say: >-
      That emptied your hand. Three espers on the battlefield, and all they can do is watch the gate
      fall.
  - move: end
    say: You need only one defender, so the other esper can be summoned before you end the turn.
  - after: [summon, end]
    move: decline
    say: You kept a defender for this very moment. Use it.
closing: >-
  On our reading, the battlefield attacks and the hand defends. Each summon leaves you one defender
  fewer.
