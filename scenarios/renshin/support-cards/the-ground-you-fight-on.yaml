format: 1
game: renshin
kind: lesson
title: The ground you fight on
prose: >-
  The face-up **Reality** is where the battle takes place, and its **Passive Buff** is a bonus for
  both sides, whoever brought the card. Furnace Floor gives everyone 10 more Attack. Otter's card
  says 20, the same as Rivet's Defense, but do not trust it.
teaches: [RS-13.3]
board:
  turn: opponent
  phase: attack
  reality: Furnace Floor
  you:
    fp: 1
    field: {2: Rivet}
    maiden: Wren
  opponent:
    fp: 1
    field: {2: Otter}
    maiden: Isolde
opening:
  - attack Otter > Rivet
goal:
  text: Take no damage.
  until: attack-ends
  keep:
    you: {has: {name: Rivet, damage: 0}}
solution:
  - counter
hint: The Reality has raised Otter's Attack, and Rivet's too.
mistakes:
  - move: block
    say: >-
      On an open field that Block would hold. Here Otter attacks with 30, and Furnace Floor does
      nothing for Defense.
  - move: dodge
    say: Rivet's Speed is 10 wherever he stands. It is his Attack that the furnace has raised.
closing: The Reality takes no sides. Put it into every sum, theirs as well as yours.
