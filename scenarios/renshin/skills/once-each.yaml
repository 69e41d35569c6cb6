format: 1
game: renshin
kind: lesson
title: Once per game, once each
prose: >-
  The opponent's Vesper Nova has just destroyed your Cairn with Event Horizon, a skill marked “once
  per game”. That limit belongs to the player, so your own Vesper Nova still has hers. It is not an
  attack, so we allow no Block, Dodge or Counter against it.
teaches: [RS-15.8]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field:
      2: Cairn
      3: {card: Vesper Nova, under: [Vesper]}
    deck: [Floe Glacier, Kite Gale, Moth Empress, Cinder Blaze, Otter Deluge, Rivet Foundry]
    maiden: Wren
  opponent:
    fp: 4
    field:
      1: Moth Drone
      3: {card: Vesper Nova, under: [Vesper]}
    maiden: Isolde
opening:
  - use Vesper Nova with Event Horizon
  - choose enemy Cairn
  - end
  - next
  - next
allow: [use, attack]
goal:
  text: Remove the enemy Vesper Nova this turn.
  reach:
    opponent: {lacks: Vesper Nova}
solution:
  - use Vesper Nova with Event Horizon
  - choose enemy Vesper Nova
hint: An attack on an equal Level takes 1 Stamina of 5. You need something more final.
mistakes:
  - move: choose enemy Moth Drone
    say: Your one Event Horizon of the game, spent on a Moth Drone. You do not get another.
  - move: attack
    say: >-
      That was her action for the turn, and their Vesper Nova is still there. Their using Event
      Horizon did not use up yours.
closing: “Once per game” means once for you and once for them. Make yours count.
