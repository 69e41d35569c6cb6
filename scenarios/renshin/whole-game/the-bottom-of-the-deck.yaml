format: 1
game: renshin
kind: lesson
title: The bottom of the deck
prose: >-
  Your deck is empty. In many card games that loses, but this rulebook names no such loss, so we
  have you draw nothing and play on. No new Rider is coming from there, so look after the ones that
  you have. The opponent's Maiden is exposed, and Tusk is coming for you.
teaches: [RS-6.1, R16]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      2: {card: Otter, damage: 1}
    hand: [Floe Cub]
    deck: 0
    shields: [4]
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Tusk, damage: 1}
    shields: 0
    maiden: Isolde
opening:
  - attack Tusk > Otter
allow: [block, dodge, counter, henshin, next, attack, capture]
goal:
  text: Win on your next turn, with no cards to draw.
  turns: 2
  reach: {winner: you}
solution:
  - move: dodge
    caption: There was nothing to draw, and your turn has begun all the same.
  - next
  - henshin Floe Cub > @3
  - next
  - attack Otter > Tusk
  - capture with Floe Cub
hint: No new Rider is coming, so keep Otter alive. You need one to fight and one to capture.
mistakes:
  - move: block
    say: Otter fell, and with an empty deck there is nobody to draw in her place.
  - move: counter
    say: Attack 20 lost to 40, and with an empty deck there is nobody to draw in her place.
closing: >-
  On our reading an empty deck only stops your draws. Agree on this before a real game, since the
  rulebook is silent.
