format: 1
game: obsidian
kind: ruling
title: An esper may attack on the turn it arrives
teaches: [OC-4.1, O7]
prose: It is the first turn of the game, and you summon Cinder Pup. Can it attack straight away?
board:
  turn-number: 1
  you: {hand: [Cinder Pup, Moss Troll]}
opening: [sacrifice Moss Troll]
switches: {fresh-sacrifice: pays}
solution:
  - summon Cinder Pup
  - next
  - attack Cinder Pup > gate@3
  - decline
expect: {opponent: {gates: 4}}
closing: Yes. The rulebook makes neither a new esper nor the first player wait.
readings:
  - switches: {summoning-sickness: one-turn}
    text: Cinder Pup has to wait for your next turn.
    solution:
      - summon Cinder Pup
      - next
      - {refused: attack Cinder Pup > gate@3, rules: [OC-4.1, O7]}
      - end
      - end
      - next
      - next
      - attack Cinder Pup > gate@3
    expect: {phase: battle}
