format: 1
game: obsidian
kind: puzzle
title: Buried treasure
grade: hard
prose: >-
  Hollow Reaper could destroy Deep Leviathan, but it costs 4, and your Sacrifice zone is empty. So
  is your Grave, which makes Grave Call look like the card to give up.
teaches: [OC-2.3, OC-5.2, OC-3.2]
board:
  you:
    hand: [Hollow Reaper, Grave Call, Forked Bolt, Wisp]
    gates: [1, 5]
  opponent:
    field: [Deep Leviathan, Cinder Pup]
allow: [sacrifice, summon, play, next]
goal:
  text: Destroy Deep Leviathan this turn.
  reach:
    opponent: {lacks: Deep Leviathan}
solution:
  - sacrifice Hollow Reaper
  - play Grave Call
  - choose enemy Deep Leviathan
hint: Where does the card that pays for an Event go, and when?
mistakes:
  - move: sacrifice
    say: One sacrifice card will never pay 4 for the Reaper. It needs another road to the battlefield.
  - move: play Forked Bolt
    say: The Reaper has reached the Grave, but you have nothing left to pay for calling it back.
closing: >-
  The Reaper paid for its own return. That rests on two choices of ours: the price goes to the Grave
  before the Event works, and a revived esper counts as summoned.
