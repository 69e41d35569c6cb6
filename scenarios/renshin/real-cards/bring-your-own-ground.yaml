format: 1
game: renshin
kind: lesson
title: Bring your own ground
prose: >-
  Besides the deck you bring **one Maiden** and **three to six Realities**, one of them neutral,
  with no effect. We count none of these among the 40. Choose the other Realities to suit your
  Riders: yours are Wind, and Windy Rooftops is on top of your Reality pile. At present you are
  fighting on the opponent's ground.
teaches: [RS-13.4]
board:
  phase: attack
  reality: Frozen Harbour
  you:
    fp: 2
    field: {3: Kite}
    hand: [Wrong Turning, Kite Gale]
    realities: [Windy Rooftops, Open Field]
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Floe Drift, damage: 1}
    maiden: Isolde
allow: [play, attack]
goal:
  text: Defeat Floe Drift.
  reach:
    opponent: {riders: 0}
solution:
  - move: play Wrong Turning
    caption: Windy Rooftops gives your Wind Rider +10 Attack, and the Cryo Rider loses his bonus.
  - attack Kite > Floe Drift
hint: Attack 30 only ties Defense 30. One card in your hand changes where the fight takes place.
closing: >-
  A Reality helps both sides, so pick ones whose condition your deck meets. That is all a deck
  needs: [build your own](?page=decks&game=renshin), play it, and
  [print it](?page=print&game=renshin).
