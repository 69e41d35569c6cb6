format: 1
game: renshin
kind: lesson
title: Bring it home
prose: >-
  Here is the end of a game, played over three turns. Break the last shield, but be warned: the
  opponent holds Jolt, and will Henshin him and go for Otter. Then clear the field, since we count
  any Rider as a protector, and capture the Maiden.
teaches: [RS-12.1, RS-12.2, RS-12.3]
board:
  reality: Open Field
  you:
    fp: 3
    field:
      2: {card: Otter, damage: 1}
    hand: [Floe]
    shields: [2, 4]
    deck: [Cinder Wildfire, Vesper Eclipse, Kite Gale, Moth Empress, Jolt Thunderhead, Rivet Foundry]
    maiden: Wren
  opponent:
    fp: 1
    hand: [Jolt]
    shields: [5]
    maiden: Isolde
replies:
  - henshin Jolt > @3
  - attack Jolt > Otter
allow: [henshin, next, break, attack, capture, block, dodge, counter]
goal:
  text: Win on your next turn.
  turns: 3
  reach: {winner: you}
solution:
  - next
  - move: break shield@5 with Otter
    caption: The Maiden is exposed. Now hold on.
  - move: dodge
    caption: Your turn again. You need one Rider to fight, and one to capture.
  - next
  - henshin Floe > @4
  - next
  - attack Floe > Jolt
  - capture with Otter
hint: >-
  You will need two Riders next turn, so Otter has to live. She needs a Fierce Point for a Dodge, or
  a neighbour to Block with.
mistakes:
  - move: henshin Floe
    say: >-
      Floe and the shield together take all 3 Fierce Points, which leaves none for Otter's Dodge.
      Either let Floe wait a turn, or put him beside her to share a Block.
  - move: block
    say: >-
      Otter cannot Block Attack 40 alone, and without her you have too few Riders to defeat Jolt and
      capture.
  - move: counter
    say: Attack 20 loses to 40, and you needed Otter alive. Her Speed ties his, so Dodge.
  - move: next
    say: >-
      Otter cannot both defeat Jolt and capture. This was the Jingle Phase in which to Henshin Floe.
    rules: [RS-12.1, RS-12.2, RS-12.3]
closing: That is the whole game. Try the puzzles next, or take a deck and play against the bot.
