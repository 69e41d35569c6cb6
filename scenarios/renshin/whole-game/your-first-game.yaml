format: 1
game: renshin
kind: lesson
title: Your first game, with the coach
prose: >-
  A whole game, from the deal to the capture, with two shields each to keep it short. The coach
  offers a few sound moves and explains each step. Your opening hand has Otter, so it is one to
  keep. Otter Riptide and Kite will turn up later.
teaches: [RS-5.6, RS-6.1, RS-6.2, RS-7.7, RS-8.5, RS-9.10, RS-12.2, RS-12.3]
start: setup
seed: 7564
defences: 2
decks:
  you:
    Wren: 1
    Open Field: 3
    Otter: 3
    Otter Riptide: 3
    Otter Deluge: 3
    Kite: 3
    Kite Gale: 3
    Kite Tempest: 3
    Cinder Spark: 4
    Cinder: 3
    Cinder Blaze: 3
    Cinder Wildfire: 3
    Floe Drift: 3
    Floe: 3
    Floe Glacier: 3
  opponent:
    Isolde: 1
    Disused Quarry: 3
    Moth Drone: 19
    Jolt: 3
    Jolt Arc: 3
    Tusk: 3
    Tusk Rampage: 3
    Rivet: 3
    Rivet Gunner: 3
    Cairn: 3
replies:
  - henshin Jolt > @2
  - attack Jolt > Otter
  - end
  - break shield@3 with Jolt
  - end
  - henshin Moth Drone > @3
  - attack Moth Drone > Kite
allow:
  - keep
  - henshin Otter > @2
  - henshin Otter Riptide > @2
  - henshin Kite > @3
  - attack Kite
  - break with Otter Riptide
  - capture
  - block
  - dodge
  - counter
goal:
  text: Win the game, and let none of your Riders get hurt.
  turns: 7
  reach: {winner: you}
  keep:
    you: {lacks: {damage: at least 1}}
solution:
  - move: keep
    caption: >-
      **Turn 1.** A turn opens with the Draw Phase, and we give the first turn one too: a card and
      a Fierce Point. Go on to the Jingle Phase.
  - move: next
    caption: The Jingle Phase is for putting Riders out. Henshin Otter in front of a shield.
  - move: henshin Otter > @2
    caption: Keep your other 3 Fierce Points, since a Dodge or a Counter costs one. Move on.
  - move: next
    caption: The player who goes first may not attack on turn 1. End the turn.
  - move: end
    caption: >-
      **Turn 2.** Jolt attacks with Attack 40 and Speed 40. Compare Otter's Defense for a Block, her
      Attack for a Counter and her Speed for a Dodge. Which one holds?
  - move: dodge
    caption: >-
      A tie in Speed is enough. **Turn 3.** You drew Otter Riptide, and Otter earned you an extra
      Fierce Point. Go on to the Jingle Phase.
  - move: next
    caption: Otter Riptide is a higher form of Otter. Stack her on top.
  - move: henshin Otter Riptide > @2
    caption: The two are now one card, of Level 2. Go on to the Attack Phase.
  - move: next
    caption: Jolt stands in front of one shield. Nobody stands in front of the other, so break it.
  - move: break shield@3 with Otter Riptide
    caption: One down. A Rider acts once in a turn, so end yours.
  - move: end
    caption: >-
      Jolt broke your open shield, and its card came to your hand: Kite. **Turn 5.** Go on to the
      Jingle Phase.
  - move: next
    caption: Two Riders make two actions. Henshin Kite.
  - move: henshin Kite > @3
    caption: That leaves 2 Fierce Points, one for each attack. Go on to the Attack Phase.
  - move: next
    caption: Jolt guards the last shield, with Defense 10 and Stamina 1. Send Kite at him.
  - move: attack Kite > Jolt
    caption: Attack 30 beat his Block, and the lane is open. Break the last shield.
  - move: break shield@2 with Otter Riptide
    caption: >-
      The Maiden is exposed, and on our reading that always ends your turn. **Turn 6.** Moth Drone
      comes out to protect her, and attacks. A Block is free.
  - move: block
    caption: The Block held. **Turn 7.** You have all the Riders that you need, so move on.
  - move: next
    caption: Nothing to add in the Jingle Phase. Go on to the Attack Phase.
  - move: next
    caption: You cannot capture the Maiden past a protector. Let Kite deal with Moth Drone.
  - move: attack Kite > Moth Drone
    caption: The field is clear, and Otter Riptide still has her action. Capture the Maiden!
  - capture with Otter Riptide
hint: A hand is worth keeping when it has a Rider of Level 2 or lower. This one has Otter.
mistakes:
  - move: block
    say: Defense 20 cannot hold Attack 40. Otter's Speed ties Jolt's, and a tie is enough to Dodge.
    rules: [RS-9.5, RS-9.10]
  - move: counter
    say: Attack 20 loses to 40. Otter's Speed ties Jolt's, and a tie is enough to Dodge.
    rules: [RS-9.13, RS-9.10]
closing: >-
  You have played a game from end to end. A full one has five shields, and an opponent who Dodges
  too. [Play the gentle bot](?page=play&game=renshin) next.
