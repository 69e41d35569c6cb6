format: 1
game: obsidian
kind: lesson
title: The defender stays
prose: >-
  The rulebook does not say where a defender goes when it wins. We leave it on the battlefield,
  where it can attack in your next turn, and that is our biggest guess about this game. You have no
  attacker, no sacrifice cards, and one enemy gate to go.
teaches: [OC-4.2, O10, O12]
board:
  turn: opponent
  phase: attack
  you:
    hand: [Wisp, Moss Troll, Glass Colossus]
    deck: [Basalt Warden, Thunder Ram, 18]
    gates: [1, 4]
  opponent:
    field: [Thunder Ram]
    gates: [5]
opening:
  - attack Thunder Ram > @4
allow: [defend, decline, next, attack]
goal:
  text: Win on your next turn.
  turns: 2
  reach: {winner: you}
solution:
  - move: defend with Glass Colossus
    caption: A cost of 7, and you paid none of it. Go on to the attack.
  - next
  - next
  - attack Glass Colossus > @5
hint: We charge nothing for a defender. Its HP has to be more than 4.
mistakes:
  - move: defend with Wisp
    say: >-
      On our reading the gate is safe, but only a winner stays to fight. You have nobody to attack
      with.
  - move: defend with Moss Troll
    say: HP 4 only ties with AT 4, so the Troll goes to the Grave and not to the battlefield.
  - move: decline
    say: That attack was your chance to get an esper out for nothing.
closing: >-
  A card that you cannot afford may be your best defender. Other tables may read this rule another
  way, so agree on it before you play.
