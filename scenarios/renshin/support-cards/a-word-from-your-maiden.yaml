format: 1
game: renshin
kind: lesson
title: A word from your Maiden
prose: >-
  Your Maiden is more than a prize. Tamsin's **Passive**, Rally, gives one Rider 20 more Attack at
  any moment you choose, but only once. You can pay for one attack, so cheer for the right Rider.
teaches: [RS-13.1]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {1: Otter, 5: Rivet}
    maiden: Tamsin
  opponent:
    fp: 0
    field:
      3: {card: Floe, damage: 2}
    maiden: Isolde
allow: [use, attack]
goal:
  text: Defeat Floe.
  reach:
    opponent: {lacks: Floe}
solution:
  - use Tamsin with Rally
  - choose Rivet
  - attack Rivet > Floe
hint: Add 20 to each Rider's Attack. Only one of them then beats Defense 40.
mistakes:
  - move: choose Otter
    say: >-
      Otter rises to 40, which only ties Floe's Defense, and Tamsin cannot Rally again. Rivet would
      have had 50.
  - move: attack Otter
    say: Even with Rally, Otter's Attack would only tie Defense 40. This is Rivet's job.
  - move: pass
    say: >-
      Attack 30 was Blocked while Tamsin looked on. On our reading, Rally is no use once the numbers
      are compared.
closing: >-
  A Maiden's Passive is always within reach, and then it is gone. Save it for a moment that matters.
