format: 1
game: renshin
kind: lesson
title: How long is two rounds?
prose: >-
  Effects are timed in **rounds**: each End Phase finishes one, and the round in which the effect
  lands is the first. So, as we count it, Hoarfrost's “2 rounds” are the rest of this turn and the
  opponent's next. We also bar a frozen Rider from attacking shields, so use that to save your last.
teaches: [RS-15.2]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field:
      3: {card: Floe Glacier, under: [Floe]}
    shields: [1]
    deck: [Cinder Wildfire, Vesper Eclipse, Kite Gale, Moth Empress, Jolt Thunderhead, Otter Deluge]
    maiden: Wren
  opponent:
    fp: 0
    field: {1: Cinder Spark, 5: Rivet}
    maiden: Isolde
replies:
  - break shield@1 with Rivet
allow: [use, end]
goal:
  text: Keep your shield through the opponent's turn.
  turns: 2
  keep:
    you: {shields: 1}
solution:
  - use Floe Glacier with Hoarfrost
  - move: choose enemy Rivet
    caption: This is round one. End your turn, and watch for the moment when Rivet thaws.
  - end
hint: Only one of the two enemies is allowed to attack a shield at all.
mistakes:
  - move: choose enemy Cinder Spark
    say: Cinder Spark is nearer, but at Level 0 she was never a danger to the shield. Rivet was.
  - move: end
    say: Rivet was free to walk in. A freeze now would have lasted through his whole turn.
    rules: [RS-15.2]
closing: Rivet thawed just before your next turn began. Two rounds is shorter than it sounds.
