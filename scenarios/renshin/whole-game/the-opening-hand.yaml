format: 1
game: renshin
kind: lesson
title: The opening hand
prose: >-
  The game has just been set up: a Maiden, five shields, five cards and 3 Fierce Points each, with a
  Reality turned up by the player going second. If you dislike your hand you may **mulligan**,
  shuffling it back and drawing five new cards. Look at yours, and ask what you could Henshin on
  your first turn.
teaches: [RS-5.1, RS-5.2, RS-5.3, RS-5.4, RS-5.5, RS-5.6, RS-5.7]
start: setup
seed: 528
decks:
  you:
    Wren: 1
    Open Field: 2
    Disused Quarry: 1
    Kite: 3
    Kite Updraft: 3
    Kite Gale: 3
    Kite Tempest: 3
    Cinder Spark: 4
    Cinder: 3
    Cinder Blaze: 3
    Cinder Wildfire: 3
    Floe Drift: 3
    Floe: 3
    Floe Glacier: 3
    Otter: 3
    Otter Deluge: 3
  opponent:
    Isolde: 1
    Open Field: 1
    Disused Quarry: 2
    Moth Drone: 8
    Rivet Mock-up: 8
    Rivet: 3
    Rivet Gunner: 3
    Tusk: 3
    Tusk Rampage: 3
    Tusk Stampede: 3
    Jolt: 3
    Jolt Arc: 3
    Cairn: 3
allow: [keep, mulligan]
goal:
  text: Make the right call on this hand.
  reach:
    played: [mulligan]
solution:
  - mulligan
hint: Check the Levels. Can any of these cards take an empty slot?
mistakes:
  - move: keep
    say: >-
      Five powerful cards, and every one needs a base that you do not have. You would start with an
      empty field and five open shields.
    rules: [RS-5.6, RS-7.5]
closing: >-
  A good opening hand has Riders of Level 2 or lower. We allow one mulligan, and your shields stay
  where they are.
