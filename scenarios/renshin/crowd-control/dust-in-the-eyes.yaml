format: 1
game: renshin
kind: lesson
title: What blinded does
prose: >-
  The rulebook lists **blinded** as crowd control, and never says what it stops. So we let it do
  only what the cards say. Read Moth Duster's Scale Dust, and then Moth Stalker's Passive. Cairn has
  Defense 40, and no Fierce Points to answer with.
teaches: [RS-14.1, R50]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 2
    field: {2: Moth Duster, 4: Moth Stalker}
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Cairn, damage: 1}
    maiden: Isolde
allow: [use, attack]
goal:
  text: Defeat Cairn with a Normal Attack.
  reach:
    opponent: {riders: 0}
    not-cited: [RS-15.3]
solution:
  - move: use Moth Duster with Scale Dust
    caption: Cairn is blinded, and can still Block. But look at Moth Stalker's Attack now.
  - attack Moth Stalker > Cairn
hint: One of your Riders blinds, and the other hits harder while an enemy is blinded.
mistakes:
  - move: attack Moth Stalker
    say: The goal needs a Normal Attack above Defense 40. Blind Cairn first, and Moth Stalker has 60.
closing: >-
  On our reading a blinded Rider may still move, attack and answer. When a real card blinds, read
  it to the end, and agree with your opponent on what it means.
