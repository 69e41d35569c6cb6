format: 1
game: renshin
kind: lesson
title: Read the small print
prose: >-
  Many Riders have an **Ability**, or skill, and we charge just the price on the card, in Fierce
  Points and sometimes Stamina. Cinder Flare's Ember Toss deals 60, which we use in place of her
  usual 40. The “AR” in its text means damage from range; AD is close up and AP is magical, and we
  let Defense stop all three alike.
teaches: [RS-4.7, RS-4.8, RS-8.3]
board:
  phase: attack
  reality: Open Field
  you:
    fp: 1
    field: {3: Cinder Flare}
    maiden: Wren
  opponent:
    fp: 0
    field:
      3: {card: Cairn, damage: 1}
    maiden: Isolde
goal:
  text: Defeat Cairn.
  reach:
    opponent: {lacks: Cairn}
allow: [attack]
solution:
  - attack Cinder Flare with Ember Toss > Cairn
hint: Her Normal Attack only ties Cairn's Defense. The skill is worth its point of Stamina.
mistakes:
  - move: attack Cinder Flare
    say: >-
      That was her Normal Attack, and 40 ties Defense 40. Ember Toss costs the same Fierce Point and
      attacks with 60.
closing: >-
  We compare a skill's damage like any Attack. The Levels still decide how much Stamina is lost.
