format: 1
game: renshin
kind: lesson
title: Keep one back
prose: >-
  Nothing tops up your Fierce Points before the opponent's turn: whatever you have left is all you
  have to defend with. Two shields stand open, which we take to mean with no Rider in their own
  lanes, and you could pay for both. Meanwhile, Cinder Blaze is looking at Otter.
teaches: [RS-9.9]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {1: Rivet, 3: Otter}
    deck: [Floe Glacier, Cinder Wildfire, Vesper Eclipse, Kite Gale, Moth Empress, Jolt Thunderhead]
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Cinder Blaze, under: [Cinder]}
    shields: [1, 3, 5]
    maiden: Isolde
replies:
  - attack Cinder Blaze > Otter
allow: [break, end, block, dodge]
goal:
  text: Break a shield, and bring Otter through the opponent's turn.
  turns: 2
  keep:
    you: {has: Otter}
  at-end:
    opponent: {shields: at most 2}
solution:
  - move: break shield@1 with Rivet
    caption: One shield, as asked. What is your last Fierce Point for?
  - end
  - dodge
hint: Otter cannot Block Attack 50, but she is quick. What does a Dodge cost?
mistakes:
  - after: [break]
    move: break
    say: >-
      The second shield took the Fierce Point that Otter needed for a Dodge. All she can do now is
      Block Attack 50 with Defense 20.
    rules: [RS-9.9]
  - after: [break, end]
    move: block
    say: You saved a Fierce Point for this very moment. Otter's Speed of 40 would have Dodged it.
  - move: end
    say: Caution is good, but you could afford one shield and a Dodge.
closing: Before your last attack of the turn, ask what you will defend with.
