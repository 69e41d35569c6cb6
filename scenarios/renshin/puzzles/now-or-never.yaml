format: 1
game: renshin
kind: puzzle
title: Now or never
grade: medium
prose: >-
  Your shields are gone, and Kite is all that stands between the enemy and Wren. Tusk Rampage's
  attack would be easy to Dodge. The opponent can pay for one more after it.
teaches: [RS-9.1, RS-7.7]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field:
      1: {card: Kite, damage: 2}
    hand: [Kite Gale]
    shields: 0
    deck: [Floe Glacier, Cinder Wildfire, Vesper Eclipse, Moth Empress, Jolt Thunderhead, Otter Deluge]
    maiden: Wren
  opponent:
    fp: 2
    field: {1: Tusk Rampage, 3: Jolt, 5: Moth Drone}
    maiden: Isolde
opening:
  - attack Tusk Rampage > Kite
replies:
  - attack Jolt > Kite Gale
goal:
  text: Survive this turn.
  keep: {winner: none}
solution:
  - henshin Kite Gale
  - block
  - block
hint: Look past this attack. What could Kite do about Jolt's Speed of 40?
mistakes:
  - move: dodge
    say: >-
      Kite escaped the slow attack, but Jolt is too fast to Dodge or to change form against. The
      chance to Henshin came only once.
  - move: block
    say: >-
      Kite had 1 Stamina, and her Block could not hold. Only Kite Gale can take this hit and stay
      up.
  - move: counter
    say: Attack 30 loses to 50, and Kite had 1 Stamina. You needed a sturdier form first.
closing: Taking a hit as Kite Gale was safer than avoiding it as Kite.
