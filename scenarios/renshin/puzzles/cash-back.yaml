format: 1
game: renshin
kind: puzzle
title: Cash back
grade: easy
prose: >-
  One Fierce Point, three Riders and a row of open shields. You are asked to do two things that each
  cost 1, and to finish no poorer.
teaches: [RS-4.6, RS-7.1]
board:
  reality: Open Field
  you:
    fp: 1
    field: {2: Jolt Arc, 3: Cinder, 4: Rivet}
    deck: [Floe Glacier, Vesper Eclipse, Kite Gale, Moth Empress, Otter Deluge, Tusk Stampede]
    maiden: Wren
  opponent:
    fp: 0
    shields: [1, 3, 5]
    maiden: Isolde
allow: [sacrifice, next, break, end]
goal:
  text: Break two shields, and end the turn with 1 Fierce Point.
  at-end:
    you: {fp: at least 1}
    opponent: {shields: at most 1}
solution:
  - sacrifice Rivet
  - next
  - break shield@1 with Jolt Arc
  - break shield@3 with Cinder
  - end
hint: One Rider pays for his own attack. And two shields need only two Riders.
mistakes:
  - move: sacrifice Jolt Arc
    say: He is worth a Fierce Point either way, but on the field he breaks a shield as well.
  - move: next
    say: >-
      Jolt Arc refunds one attack, which still leaves you a Fierce Point short. The third Rider
      could have supplied it.
closing: A Passive that returns a Fierce Point makes the attack free.
