format: 1
game: obsidian
kind: puzzle
title: Out with the tide
grade: medium
prose: >-
  Glass Colossus has HP 9, and nothing in your hand can destroy it where it stands. The opponent has
  spent every card to get it there.
teaches: [OC-3.2, OC-5.2]
board:
  you:
    hand: [Forked Bolt, Whisper Thief, Tide Caller, Riptide]
    sacrifices: 3
  opponent:
    field: [Glass Colossus]
    sacrifices: {rested: 7}
allow: [sacrifice, summon, play, next]
goal:
  text: Put Glass Colossus in the Grave this turn.
  reach:
    opponent: {grave: 1}
solution:
  - sacrifice Forked Bolt
  - play Riptide
  - choose Blank card#ready
  - summon Whisper Thief
hint: The battlefield is not the only place from which a card can go to the Grave.
mistakes:
  - move: summon Whisper Thief
    say: The opponent had nothing to discard. Give them something first.
  - move: summon Tide Caller
    say: She can send the Colossus back, but she leaves too little to pay for what comes next.
  - move: play Forked Bolt
    say: Forked Bolt stops at HP 3. It is worth more to you face down.
  - move: sacrifice
    say: That card was half of the plan. Sacrifice one that cannot do the job.
closing: In a hand of one, there is no choice about the discard, and HP 9 is no protection.
