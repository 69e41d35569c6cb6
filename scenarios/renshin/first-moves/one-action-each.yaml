format: 1
game: renshin
kind: lesson
title: One action each
prose: >-
  You are rich in Fierce Points, and Kite is keen. But a Rider gets just one **action** in a turn,
  and breaking a shield uses it up.
teaches: [RS-8.6, RS-8.7]
board:
  reality: Open Field
  you:
    fp: 4
    field: {2: Kite}
    hand: [Floe]
    maiden: Wren
  opponent:
    fp: 0
    shields: [2, 4, 5]
    maiden: Isolde
allow: [henshin > @4, next, break]
goal:
  text: Break two shields this turn.
  reach:
    opponent: {shields: 1}
solution:
  - henshin Floe > @4
  - next
  - move: break shield@2 with Kite
    caption: Kite is done for this turn. Floe is not.
  - {refused: break shield@4 with Kite, rules: [RS-8.6]}
  - break shield@4 with Floe
hint: Two shields take two Riders.
mistakes:
  - move: next
    say: >-
      Kite alone can break only one shield, however many Fierce Points you hold. Bring out Floe
      before the Attack Phase.
    rules: [RS-8.6, RS-8.7]
closing: Fierce Points pay for attacks, but Riders make them. More Riders, more actions.
