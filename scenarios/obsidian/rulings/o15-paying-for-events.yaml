format: 1
game: obsidian
kind: ruling
title: A rested sacrifice card can pay for an Event
teaches: [OC-5.2, O15]
prose: All three of your sacrifice cards are rested. Can you still play Sinkhole, and what does it cost?
board:
  phase: attack
  you: {hand: [Sinkhole], sacrifices: {rested: 3}}
  opponent: {field: [Moss Troll]}
solution: [play Sinkhole]
expect: {you: {sacrifices: 2, grave: 2}, opponent: {espers: 0}}
closing: Yes. One sacrifice card, rested or not, goes to the Grave for good, and so does the Event.
