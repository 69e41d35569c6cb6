format: 1
game: obsidian
kind: lesson
title: Big is not safe
prose: >-
  The opponent will defend with Moss Troll, which has AT 5 and HP 4. Basalt Warden, with HP 7, seems
  just the esper to send against it. But a battle compares two numbers only: the attacker's AT and
  the defender's HP.
teaches: [OC-4.3]
open-hands: true
board:
  phase: attack
  you:
    field: [Basalt Warden, Thunder Ram]
  opponent:
    hand: [Moss Troll]
    gates: [1, 5]
replies:
  - defend with Moss Troll
allow: [attack]
goal:
  text: Win the battle against Moss Troll.
  until: attack-ends
  reach:
    opponent: {grave: 1}
solution:
  - attack Thunder Ram > @1
hint: Cover your own espers' HP with your thumb, and then choose.
mistakes:
  - move: attack Basalt Warden
    say: >-
      AT 3 is below HP 4, so the Warden loses, and we send a losing attacker to the Grave. Its own
      HP 7 was never looked at.
    rules: [OC-4.3, O11]
closing: >-
  The Troll's AT 5 never touched the Ram's HP 3. Summon the espers with high AT, and hold on to
  those with high HP.
