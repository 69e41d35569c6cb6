format: 1
game: renshin
kind: lesson
title: A tie is fast enough
prose: |
  Cinder Blaze hits far harder than Kite can Block. But a **Dodge** ignores strength: it compares
  Speed (SPD). It costs 1 Fierce Point, and works if you are at least as fast as the attacker.
teaches: [RS-9.10]
board:
  turn: opponent
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field:
      3: {card: Kite, damage: 1}
      5: {card: Floe, status: rooted}
    hand: [Kite Gale]
    shields: [2, 3, 4, 5]
    maiden: Wren
  opponent:
    fp: 3
    field:
      2: Moth Drone
      3: {card: Cinder Blaze, under: [Cinder]}
    hand: 4
    shields: [1, 2, 3, 5]
    maiden: Isolde
opening:
  - attack Cinder Blaze@3 > Kite@3
goal:
  text: Keep Kite on the field.
  until: attack-ends
  keep:
    you: {has: Kite}
solution:
  - dodge
hint: Forget Attack and Defense for a moment. Compare the two Riders' Speed.
mistakes:
  - move: block
    say: Defense 20 cannot hold Attack 50, and two Levels of difference cost Kite her last 2 Stamina.
  - move: counter
    say: Attack 30 loses to Attack 50, and a lost Counter hurts as much as a failed Block.
closing: Speed 30 against Speed 30 is a tie, and a tie is enough to Dodge.
