format: 1
game: renshin
kind: lesson
title: Transform under fire
prose: >-
  Tusk Rampage has picked on little Kite. A Rider that is faster than its attacker may Henshin
  before the blow lands, and then Block, Dodge or Counter with its new numbers. Give him a surprise.
teaches: [RS-9.1, RS-9.2]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 4
    field: {3: Kite}
    hand: [Kite Gale]
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Tusk Rampage, damage: 2}
    maiden: Isolde
opening:
  - attack Tusk Rampage > Kite
goal:
  text: Defeat Tusk Rampage during his own attack.
  until: attack-ends
  reach:
    opponent: {lacks: Tusk Rampage}
solution:
  - move: henshin Kite Gale
    caption: The attack is still coming, but now it faces Attack 60.
  - counter
hint: Kite cannot win a Counter against Attack 50. Who could?
mistakes:
  - move: counter
    say: Kite Countered with her own Attack of 30, and lost. Henshin first, and answer as Kite Gale.
  - move: dodge
    say: A clean escape, but he escapes too. Only a Counter from Kite Gale hurts him.
  - move: block
    say: >-
      Neither form can Block Attack 50, and a Block never hits back. You want Kite Gale's Counter.
closing: Changing form does not use up your answer. Keep enough Fierce Points for both.
