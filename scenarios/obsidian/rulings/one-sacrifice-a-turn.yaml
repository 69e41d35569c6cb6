format: 1
game: obsidian
kind: ruling
title: One card a turn to the Sacrifice zone
teaches: [OC-2.3]
prose: You have one sacrifice card and want Thunder Ram, which costs 3. Can you place two more now?
board:
  you: {hand: [Thunder Ram, Battle Cry, Wisp], sacrifices: 1}
solution:
  - move: sacrifice Battle Cry
    caption: Any card will do, even an Event.
  - {refused: sacrifice Wisp, rules: [OC-2.3]}
  - {refused: summon Thunder Ram, rules: [OC-3.1]}
expect: {you: {sacrifices: 2, espers: 0}}
closing: No. The zone grows by one card a turn at most, so Thunder Ram waits for your next turn.
