format: 1
game: obsidian
kind: lesson
title: Pay with a rested card
prose: >-
  A summon needs ready sacrifice cards. An Event is less fussy: as we read it, the card that you
  discard may be one that is already rested. You have three cards and two things to pay for, so the
  order matters.
teaches: [OC-5.2, O15]
board:
  phase: summon
  you:
    hand: [Sinkhole, Thunder Ram]
    sacrifices: 3
  opponent:
    field: [Moss Troll]
allow: [summon, play]
goal:
  text: Summon Thunder Ram and destroy Moss Troll.
  reach:
    you: {has: Thunder Ram}
    opponent: {lacks: Moss Troll}
solution:
  - summon Thunder Ram
  - play Sinkhole
hint: The Ram needs all three cards ready. Sinkhole needs only one of them to be there.
mistakes:
  - move: play Sinkhole
    say: Sinkhole took one of your three cards away, and two cannot pay for the Ram. Summon first.
closing: Summon first and play Events after, and one sacrifice card does two jobs.
