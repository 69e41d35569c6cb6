format: 1
game: renshin
kind: lesson
title: Break the ice
prose: >-
  Your only Rider is frozen and hurt, with an open shield in front of her, and we bar a frozen Rider
  from attacking it. Healing will not thaw her. A Level Up will, because it clears crowd control
  along with the damage.
teaches: [RS-14.4, RS-7.7]
board:
  reality: Open Field
  you:
    fp: 4
    field:
      2: {card: Kite, damage: 2, status: frozen}
    hand: [Hot Soup, Kite Gale]
    maiden: Wren
  opponent:
    fp: 0
    field: {4: Floe Rime}
    shields: [2, 4]
    maiden: Isolde
allow: [henshin, play, next, break]
goal:
  text: Break the shield in lane 2.
  reach:
    opponent: {shield-2: 0}
solution:
  - henshin Kite Gale > @2
  - next
  - break shield@2 with Kite Gale
hint: Count it out. The new form costs 3, and the shield costs 1.
mistakes:
  - move: play Hot Soup
    say: >-
      Warm, but still frozen, and now you cannot pay for both Kite Gale and the attack. The Level Up
      would have healed her anyway.
  - move: next
    say: Kite is still frozen, and the time for a Henshin has gone.
    rules: [RS-14.4, RS-7.7]
closing: One Level Up cures everything at once. We allow it for any rise in Level.
