format: 1
game: obsidian
kind: lesson
title: Pack cheap cards
prose: >-
  You gain one sacrifice card a turn, so a cost of 7 is about seven turns away. A deck of giants
  stands idle until then. Here is your second turn, with a hand from a better deck: mostly cheap,
  with a giant to spare. We let you summon as many espers as you can pay for, and the opponent's
  hand is empty.
teaches: [OC-2.3, OC-3.1]
board:
  phase: sacrifice
  you:
    hand: [Glass Colossus, Ash Hound, Wisp, Cinder Pup]
    sacrifices: {ready: 1}
  opponent:
    hand: 0
allow: [sacrifice, summon, next, attack]
goal:
  text: Destroy two gates this turn.
  reach:
    opponent: {gates: 3}
solution:
  - move: sacrifice Glass Colossus
    caption: Early on, a giant is at its best face down. You have 2 to spend.
  - summon Wisp
  - summon Cinder Pup
  - next
  - attack Wisp > @1
  - attack Cinder Pup > @2
hint: Two gates take two attackers, and you will have only 2 to spend.
mistakes:
  - move: sacrifice Wisp
    say: You needed both espers of cost 1. Give up a card that you cannot use yet.
  - move: sacrifice Cinder Pup
    say: You needed both espers of cost 1. Give up a card that you cannot use yet.
  - move: summon Ash Hound
    say: That spent everything on one attacker, and one attacker destroys one gate.
closing: >-
  We suggest that half of your deck costs 1 or 2, with only a few giants. Now
  [build your own](?page=decks&game=obsidian), play it, and [print it](?page=print&game=obsidian).
