format: 1
game: renshin
kind: puzzle
title: The immovable object
grade: easy
prose: >-
  Floe Glacier has Defense 50 and all of his Stamina, and he is standing in front of the shield that
  you want.
teaches: [RS-8.5, RS-8.3]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {2: Otter Riptide, 3: Tusk Rampage}
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Floe Glacier, under: [Floe]}
    shields: [3]
    maiden: Isolde
goal:
  text: Break the shield in lane 3.
  reach:
    opponent: {shield-3: 0}
solution:
  - use Otter Riptide with Undertow
  - choose @1
  - break shield@3 with Tusk Rampage
hint: Nothing says that the guard has to be defeated. Read your Riders' cards.
mistakes:
  - move: combine
    say: Attack 90 wins the comparison and takes 1 Stamina out of 4. Force is not the way past him.
  - move: attack
    say: >-
      Even a winning attack would take only 1 of his 4 Stamina. He need not fall; he need only be
      somewhere else.
closing: As we read it, a guard protects only the lane that it stands in.
