format: 1
game: renshin
kind: lesson
title: Six numbers on a Rider
prose: >-
  A Rider's card has six numbers. Its **Level** says where it may be played, and its **Fierce
  Point** number what that costs. **Attack**, **Defense** and **Speed** are compared in a fight, and
  **Stamina** is its life. Otter is on her last Stamina, but Dodges whatever she can. Read all
  four cards in your hand before you choose.
teaches: [RS-7.3, RS-7.4, RS-9.11]
board:
  reality: Open Field
  you:
    fp: 3
    hand: [Jolt Thunderhead, Tusk Rampage, Kite Updraft, Otter Shallows]
    maiden: Wren
  opponent:
    fp: 1
    field:
      3: {card: Otter, damage: 1}
    maiden: Isolde
replies: [dodge]
allow: [henshin, next, attack]
goal:
  text: Defeat Otter.
  reach:
    opponent: {riders: 0}
solution:
  - {refused: henshin Jolt Thunderhead > @3, rules: [RS-7.5]}
  - move: henshin Kite Updraft > @3
    caption: Level 2 can take an empty slot, and a cost of 2 leaves a Fierce Point for the attack.
  - next
  - attack Kite Updraft > Otter
hint: You need Level 2 or lower, Attack above her Defense of 20, and Speed above her 40.
mistakes:
  - move: henshin Tusk Rampage
    say: Attack 50 is plenty, but Speed 20 is not. Otter Dodges anything of Speed 40 or less.
  - move: henshin Otter Shallows
    say: >-
      Cheap, but Attack 20 and Speed 30 trouble nobody here, and too few Fierce Points are left to
      bring a better Rider and attack.
closing: Read Level and cost first, to see what you can play. Then compare the rest with the enemy's.
