format: 1
game: renshin
kind: lesson
title: Three of each, but for Level 0
prose: >-
  A deck holds **40 to 60** cards, with at most **three copies** of each. Level 0 cards have no such
  limit, which is why you can hold four Floe Cubs. They are feeble, but these cost nothing, and on
  our reading even a Level 0 guards the shield in its lane. You have no Fierce Points, and
  two shields left.
teaches: [RS-7.4]
board:
  reality: Open Field
  you:
    fp: 0
    hand: [Floe Cub, Floe Cub, Floe Cub, Floe Cub, Floe Glacier]
    shields: [1, 4]
    maiden: Wren
  opponent:
    fp: 2
    field: {3: Tusk}
    maiden: Isolde
allow: [henshin]
goal:
  text: Put a guard in front of both of your shields.
  reach:
    you: {has: ["@1", "@4"]}
solution:
  - move: henshin Floe Cub > @1
    caption: That cost nothing, and there are three more where it came from.
  - henshin Floe Cub > @4
hint: Your shields are in lanes 1 and 4. Look for a cost of 0.
closing: >-
  Free cards rescue a poor turn, but Level 0 earns no Fierce Points and breaks no shields, so pack
  only a few. Stay near 40 cards to draw your best ones more often. Now
  [mend a deck that breaks these rules](?page=decks&game=renshin&from=practice).
