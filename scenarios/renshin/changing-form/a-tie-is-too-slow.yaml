format: 1
game: renshin
kind: lesson
title: A tie is too slow
prose: >-
  Equal Speed is enough to Dodge, but to change form under attack the rulebook wants you strictly
  faster. How to Play allows a tie, but we follow the rulebook. Cinder, at Speed 20, faces Tusk
  Rampage now and the slower Tusk next. Pick your moment.
teaches: [RS-9.1]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 4
    field:
      3: {card: Cinder, damage: 1}
    hand: [Cinder Blaze]
    deck: [Floe Glacier, Vesper Eclipse, Kite Gale, Moth Empress, Jolt Thunderhead, Otter Deluge]
    maiden: Wren
  opponent:
    fp: 2
    field: {2: Tusk Rampage, 4: Tusk}
    maiden: Isolde
opening:
  - attack Tusk Rampage > Cinder
replies:
  - attack Tusk@4 > @3
goal:
  text: Come out of this turn as an unhurt Cinder Blaze.
  keep:
    you: {riders: 1}
  at-end:
    you: {has: {name: Cinder Blaze, damage: 0}}
solution:
  - {refused: henshin Cinder Blaze > @3, rules: [RS-9.1]}
  - move: dodge
    caption: >-
      Speed 20 was no use for a Henshin, but it was enough for a Dodge. Tusk's Speed is only 10.
  - henshin Cinder Blaze
  - block
hint: You cannot Henshin against this attack. Get out of its way, and wait for the slower one.
mistakes:
  - move: block
    say: >-
      Cinder's own Defense of 10 stops nothing here. Dodge the attack that ties her Speed, and
      Henshin against the slower one.
  - move: counter
    say: Cinder's Attack of 30 loses to both of them, and she had only 1 Stamina.
  - move: dodge
    say: >-
      Safe, but that was your chance. Speed 20 is above Tusk's 10, so Cinder could have changed
      form.
closing: >-
  Four ties to remember. A tied Block holds, a tied Dodge escapes, a tied Counter hurts both, and a
  tie in Speed is too slow to change form.
