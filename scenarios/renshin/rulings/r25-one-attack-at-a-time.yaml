format: 1
game: renshin
kind: ruling
title: Must I declare all my attacks at once?
teaches: [RS-8.1, RS-10.2, R25]
prose: Jolt, with 1 Stamina, guards the last shield. You have two attackers.
board:
  phase: attack
  you: {field: {2: Kite, 3: Cinder}, hand: [Tailwind]}
  opponent: {field: {3: Jolt}, shields: [3]}
solution:
  - attack Cinder > Jolt
  - {refused: break shield@3 with Kite, rules: [R25], now: true, caption: The first attack is not settled yet.}
  - block
  - break shield@3 with Kite
expect: {opponent: {riders: 0, shields: 0}}
closing: Not by default. Each attack is answered and settled before the next, so one Rider can clear the way for another.
readings:
  - switches: {attacks: declare-all}
    text: Every attack is declared while Jolt still stands, so the shield cannot be attacked this turn.
    solution:
      - attack Cinder > Jolt
      - {refused: break shield@3 with Kite, rules: [RS-8.5], now: true}
      - {move: next, caption: 'Nothing more is declared, so the attack comes up.'}
      - block
      - {refused: break shield@3 with Kite, rules: [R25]}
    expect: {opponent: {riders: 0, shields: 1}}
