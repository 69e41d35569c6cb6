format: 1
game: renshin
kind: lesson
title: Going first
prose: >-
  It is the very first turn, and we give it a Draw Phase, which has brought you to 4 Fierce Points.
  The player who goes first may not attack yet, but nothing bars the other player. So build a field
  that earns, and hold something back.
teaches: [RS-5.8]
board:
  turn-number: 1
  reality: Open Field
  you:
    fp: 4
    hand: [Tusk Rampage, Kite, Floe, Cinder Blaze, Otter Deluge, Moth Empress]
    deck: [Vesper Eclipse, Jolt Thunderhead, Rivet Foundry, Cairn Landslide, Vesper Nova, Vesper Eclipse]
    maiden: Wren
  opponent:
    fp: 3
    hand: 5
    maiden: Isolde
allow: [henshin, next, break, end]
goal:
  text: End the first turn with two Riders and a Fierce Point to defend with.
  at-end:
    you: {riders: 2, fp: at least 1}
solution:
  - henshin Kite > @2
  - henshin Floe > @3
  - move: next
    caption: >-
      Five open shields and a Fierce Point to spend, yet no attack is on offer. Not on turn 1.
  - {refused: break shield@1 with Kite, rules: [RS-5.8]}
  - end
hint: Spend 3 of your 4 Fierce Points, on two Riders.
mistakes:
  - after: [henshin]
    move: henshin
    say: >-
      That leaves no Fierce Point for a Dodge or a Counter, and the opponent may attack straight
      away.
  - move: next
    say: There is nothing to hurry to, since you cannot attack on turn 1. Put out two Riders first.
    rules: [RS-5.8]
  - move: end
    say: >-
      You need two Riders out before you end the turn. They guard shields, and earn Fierce Points.
    rules: [RS-5.8]
closing: The first turn is for building. From the second turn on, anything goes.
