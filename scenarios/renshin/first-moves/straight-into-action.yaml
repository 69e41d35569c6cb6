format: 1
game: renshin
kind: lesson
title: Straight into action
prose: >-
  Your turn runs in order: you Henshin in the **Jingle Phase**, then go on to the **Attack
  Phase**, with no way back. Both draw on the same Fierce Points, so plan the whole turn before
  you spend any.
teaches: [RS-15.4]
board:
  reality: Open Field
  you:
    fp: 2
    hand: [Tusk Rampage, Cinder]
    maiden: Wren
  opponent:
    fp: 0
    shields: [2, 3, 4]
    maiden: Isolde
allow: [henshin > @3, next, break]
goal:
  text: Henshin a Rider, then break a shield.
  reach:
    opponent: {shields: 2}
solution:
  - move: henshin Cinder > @3
    caption: Cinder is ready. Now go on to the Attack Phase.
  - next
  - break shield@3 with Cinder
hint: The shield will cost 1 Fierce Point. What does that leave for the Rider?
mistakes:
  - move: henshin Tusk Rampage
    say: >-
      Tusk Rampage looks the part, but took both Fierce Points and left none for the attack. A
      shield breaks just as well for a cheap Rider.
  - move: next
    say: The Attack Phase began with nobody on your side of the field. Henshin first.
    rules: [RS-15.4]
closing: >-
  Henshin first, attack second. The rulebook sets no waiting time, so we let a new Rider attack at
  once. Wherever a lesson says “we”, the tutor is filling a gap in the rules.
