format: 1
game: renshin
kind: lesson
title: One last favour
prose: >-
  Floe Drift is one hit from defeat, and you cannot pay for the attack. In the Jingle Phase you may
  **sacrifice** a Rider of Level 1 or higher, sending it to the Singularity for 1 Fierce Point.
  Somebody has to go.
teaches: [RS-7.1]
board:
  reality: Open Field
  you:
    fp: 0
    field:
      2: Moth Drone
      3: {card: Otter, damage: 1}
      4: Tusk
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Floe Drift, damage: 1}
    maiden: Isolde
allow: [sacrifice, next, attack]
goal:
  text: Defeat Floe Drift this turn.
  reach:
    opponent: {lacks: Floe Drift}
solution:
  - {refused: sacrifice Moth Drone, rules: [RS-7.1]}
  - sacrifice Otter
  - next
  - attack Tusk > Floe Drift
hint: Work out who can beat the enemy's Defense, and give up someone else.
mistakes:
  - move: sacrifice Tusk
    say: >-
      You have the Fierce Point, but Tusk was the only one who could use it. Nobody else beats that
      Defense.
  - move: next
    say: With no Fierce Point there is no attack, and the time to sacrifice has passed.
    rules: [RS-7.1]
  - after: [sacrifice, next]
    move: attack Moth Drone
    say: Attack 10 bounced off. That hard-won Fierce Point was meant for Tusk.
closing: >-
  A sacrifice costs you a guard and its income. Do it when one Fierce Point now is worth more.
