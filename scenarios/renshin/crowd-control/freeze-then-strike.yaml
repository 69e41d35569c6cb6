format: 1
game: renshin
kind: lesson
title: Freeze, then strike
prose: >-
  **Frozen** is worse than rooted: the Rider cannot move, Dodge or Counter, and the same goes for
  stunned, paralysed and incapacitated. Otter has the Speed and the Fierce Points to Dodge both of
  your Riders. Floe Glacier can spend his action on Hoarfrost instead of attacking.
teaches: [RS-14.3]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field:
      1: {card: Floe Glacier, under: [Floe Drift]}
      5: Tusk
    maiden: Wren
  opponent:
    fp: 2
    field:
      3: {card: Otter, damage: 1}
    maiden: Isolde
replies: [dodge, dodge]
allow: [use, attack]
goal:
  text: Defeat Otter.
  reach:
    opponent: {lacks: Otter}
solution:
  - move: use Floe Glacier with Hoarfrost
    caption: Otter is frozen. Her Fierce Points cannot help her now.
  - attack Tusk > Otter
hint: One Rider takes away the Dodge, and the other lands the blow. The order matters.
mistakes:
  - move: attack Tusk
    say: Otter Dodged. You could freeze her now, but nobody would be left to attack. Freeze first.
  - move: attack Floe Glacier
    say: Otter Dodged, and Floe Glacier has used the action that he needed for Hoarfrost.
closing: >-
  A frozen Rider is down to its skills and to Defending, which we read as a Block, so check its
  Defense and strike.
