format: 1
game: obsidian
kind: lesson
title: Three small beat one big
prose: >-
  We let you summon as many espers as you can pay for, and let them attack at once. But we keep to
  the rulebook's order: summoning comes before attacking, with no way back. Three gates stand, and
  you have three sacrifice cards.
teaches: [OC-3.1, O6, O7]
board:
  phase: summon
  you:
    hand: [Thunder Ram, Wisp, Cinder Pup, Pebble Sentry]
    sacrifices: 3
  opponent:
    gates: [1, 3, 5]
allow: [summon, next, attack]
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - summon Wisp
  - summon Cinder Pup
  - summon Pebble Sentry
  - next
  - attack Wisp > @1
  - attack Cinder Pup > @3
  - attack Pebble Sentry > @5
hint: Three gates take three attacks, and each esper makes only one.
mistakes:
  - move: summon Thunder Ram
    say: The Ram takes all three sacrifice cards, and however hard it hits, it hits one gate.
  - move: next
    say: We do not let you come back to summon once you go on. Bring out all three attackers first.
closing: Against open gates, numbers beat size. The next chapter shows what size is for.
