format: 1
game: renshin
kind: puzzle
title: The gauntlet
grade: hard
prose: >-
  Four attackers, one Kite. You have a single Fierce Point and Odile's Mend, and the opponent
  chooses the order. There is no Stamina to waste.
teaches: [RS-13.1, RS-10.1]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {1: Kite}
    shields: [1]
    maiden: Odile
    deck: [Floe Glacier, Cinder Wildfire, Vesper Eclipse, Moth Empress, Jolt Thunderhead, Rivet Foundry]
  opponent:
    fp: 4
    field:
      2: {card: Otter Deluge, under: [Otter]}
      3: Tusk Rampage
      4: Jolt
      5: {card: Cinder Blaze, under: [Cinder]}
    maiden: Isolde
opening:
  - attack Otter Deluge > Kite
replies:
  - attack Tusk Rampage > Kite
  - attack Jolt > Kite
  - attack Cinder Blaze > Kite
allow: [block, dodge, use]
goal:
  text: Survive this turn with Kite.
  keep:
    you: {has: Kite}
solution:
  - block
  - pass
  - use Odile with Mend
  - block
  - block
  - dodge
hint: >-
  Work out what each attack would cost her. Then keep the Dodge for the costliest one that she can
  outrun.
mistakes:
  - move: dodge
    say: >-
      Save the Dodge for Cinder Blaze, the one attack that costs 2 Stamina and is slow enough to
      Dodge.
  - move: use Odile
    say: Mend restores up to 2 Stamina, and Kite needs both. Wait until she has really lost them.
  - after: [block, block]
    move: pass
    say: >-
      Kite could not take another hit. On our reading, Mend has to come before the numbers are
      compared.
  - move: block
    say: That hit was one too many. Cinder Blaze is the attacker to Dodge.
closing: >-
  Six damage came at 3 Stamina. Mend gave back 2, the Dodge saved 2, and Kite is standing on the
  last.
