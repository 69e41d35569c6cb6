format: 1
game: renshin
kind: lesson
title: Sound the alarm
prose: >-
  A Maiden's **Active** waits until a set number of her shields are broken. Your third has just
  fallen, and Tamsin is reaching for the Alarm Bell. You have no Fierce Points, and Tusk has yet to
  attack.
teaches: [RS-13.2]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 0
    field:
      3: {card: Otter, damage: 1}
    shields: {1: Floe Glacier, 3: Kite Gale, 5: Cinder Blaze}
    maiden: Tamsin
    deck: [Vesper Eclipse, Moth Empress, Jolt Thunderhead, Rivet Foundry, Tusk Stampede, Cairn Landslide]
  opponent:
    fp: 2
    field: {1: Rivet, 3: Tusk}
    maiden: Isolde
opening:
  - break shield@1 with Rivet
replies:
  - attack Tusk > Otter
allow: [use Tamsin with Alarm Bell, block, dodge]
goal:
  text: Keep Otter on the field this turn.
  keep:
    you: {has: Otter}
solution:
  - use Tamsin with Alarm Bell
  - dodge
hint: Otter will need to Dodge, and the bell pays for it.
mistakes:
  - move: skip
    say: >-
      As we read it, an Active that is passed up must wait for the fifth shield. This moment has
      gone, and Otter has nothing to Dodge with.
  - move: block
    say: The bell gave you 3 Fierce Points. One of them would have got Otter out of the way.
closing: >-
  Count shields on both sides, and read the enemy Maiden before you break the one that sets her off.
