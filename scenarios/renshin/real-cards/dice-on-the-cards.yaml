format: 1
game: renshin
kind: lesson
title: Dice on the cards
prose: >-
  Cardboard does no counting, so bring dice or markers for damage, and a counter for Fierce Points.
  A card shows only its full Stamina: take off the damage that lies on it to see what is left. Here
  the hollow pips stand for the dice. We let Tusk attack any of these three, and he would deal
  1 damage to each.
teaches: [RS-9.5, RS-10.2]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {3: Tusk}
    maiden: Wren
  opponent:
    fp: 0
    field:
      1: Otter
      3: {card: Kite, damage: 1}
      5: {card: Tusk Rampage, damage: 2}
    maiden: Isolde
allow: [attack]
goal:
  text: Defeat a Rider with your one attack.
  reach:
    opponent: {riders: 2}
solution:
  - attack Tusk > Tusk Rampage
hint: Work out printed Stamina minus damage for each. You need the one that comes to 1.
mistakes:
  - move: attack Tusk > Otter
    say: Otter has the lowest printed Stamina, but she had no damage on her, so 1 is still left.
  - move: attack Tusk > Kite
    say: Kite had 1 damage against Stamina 3. Turn the die to 2, and Kite fights on.
closing: >-
  After each attack, turn the die and the Fierce Point counter straight away. When the damage
  reaches the printed Stamina, the card goes to the Singularity.
