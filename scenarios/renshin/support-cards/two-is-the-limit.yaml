format: 1
game: renshin
kind: lesson
title: Two is the limit
prose: >-
  A Rider can be enhanced by at most two Utilities in a turn, and we count healing as an
  enhancement. Kite has just had her first. You can afford both of the cards in your hand, but she
  can take only one.
teaches: [RS-13.6]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 3
    field:
      3: {card: Kite, damage: 1}
    hand: [Tailwind, Hot Soup, Battle Cry]
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Floe, damage: 2}
    maiden: Isolde
opening:
  - play Tailwind
allow: [play, attack]
goal:
  text: Defeat Floe.
  reach:
    opponent: {lacks: Floe}
solution:
  - play Battle Cry
  - {refused: play Hot Soup, rules: [RS-13.6]}
  - attack Kite > Floe
hint: Which card does Kite need to get past Defense 40?
mistakes:
  - move: play Hot Soup
    say: >-
      Kite feels much better, but that was her second Utility. Battle Cry will have to wait for
      another turn.
  - move: pass
    say: Attack 30 went in against Defense 40 with Battle Cry still in your hand.
closing: Two Utilities for each Rider, each turn. Even a free one takes up a place.
