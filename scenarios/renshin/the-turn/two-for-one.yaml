format: 1
game: renshin
kind: lesson
title: Two for one
prose: >-
  Stuck with cards that you cannot use? In your Draw Phase you may send two from your hand to the
  Singularity and draw one in their place. You have just 1 Fierce Point this turn, so be careful
  what you let go.
teaches: [RS-6.3]
board:
  phase: draw
  reality: Open Field
  you:
    fp: 1
    hand: [Cinder Blaze, Otter, Kite Gale]
    deck: [Floe, Cairn, Tusk, Rivet, Jolt, Kite]
    maiden: Wren
  opponent:
    fp: 0
    maiden: Isolde
allow: [discard, next, henshin]
goal:
  text: Trade two cards for one, then Henshin a Rider.
  reach:
    you: {singularity: 2, riders: 1}
solution:
  - discard Cinder Blaze
  - and Kite Gale
  - move: next
    caption: This is the Jingle Phase, where you can Henshin.
  - henshin Otter > @3
hint: Keep the one card that you can pay for.
mistakes:
  - move: discard Otter
    say: >-
      Otter was the only Rider you could afford, and the new card is no cheaper. Trade away what you
      cannot play.
  - after: [discard]
    move: and Otter
    say: There went the one Rider that costs 1. The two Level 3 cards were the dead weight.
  - move: next
    say: The trade belongs to the Draw Phase, and you have just left it. Trade first, then Henshin.
    rules: [RS-6.3]
closing: >-
  The End Phase will refill your hand, so the trade costs less than it looks. We allow it once a
  turn.
