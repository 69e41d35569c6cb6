format: 1
game: renshin
kind: lesson
title: Spend it where it counts
prose: >-
  Two attacks are coming at Otter: Moth Drone now, Tusk next. She could Dodge either, but you have a
  single Fierce Point, and she has a single point of Stamina.
teaches: [RS-9.4, RS-9.9]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      3: {card: Otter, damage: 1}
    deck: [Floe Glacier, Cinder Wildfire, Vesper Eclipse, Kite Gale, Moth Empress, Jolt Thunderhead]
    maiden: Wren
  opponent:
    fp: 2
    field: {2: Moth Drone, 4: Tusk}
    maiden: Isolde
opening:
  - attack Moth Drone > Otter
replies:
  - attack Tusk > Otter
goal:
  text: Get Otter through both attacks.
  keep:
    you: {has: Otter}
solution:
  - move: block
    caption: That one was free. Here comes the real attack.
  - dodge
hint: Which of the two attacks can Defense 20 stop for nothing?
mistakes:
  - move: dodge
    say: >-
      The Drone was bait. A free Block would have stopped it, and left you the Fierce Point for
      Tusk.
  - move: counter
    say: >-
      Otter's Attack of 20 beats only the Drone, and paying for that leaves nothing for Tusk. Block
      the weak attack and Dodge the strong one.
  - move: block
    say: Defense 20 cannot hold Tusk's 40. This was the attack to spend your Fierce Point on.
closing: Before you pay for an answer, look at who has yet to attack.
