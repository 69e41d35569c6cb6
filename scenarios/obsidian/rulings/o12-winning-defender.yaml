format: 1
game: obsidian
kind: ruling
title: A winning defender stays on the battlefield
teaches: [OC-4.3, O12]
prose: >
  Three Ash Hounds with AT 3 attack in turn. Your only card is Basalt Warden, with HP 7. It beats
  the first. Where does it go, and can it stop the others? No open question changes this game more.
board:
  turn: opponent
  phase: attack
  you: {hand: [Basalt Warden]}
  opponent: {field: [Ash Hound, Ash Hound, Ash Hound]}
opening: [attack Ash Hound@1 > gate@1]
solution:
  - defend with Basalt Warden
  - attack Ash Hound@2 > gate@1
  - {refused: defend with Basalt Warden, rules: [O9], caption: It is no longer in your hand.}
  - decline
  - attack Ash Hound@3 > gate@2
  - decline
expect: {you: {gates: 3, has: Basalt Warden, hand: 0}}
closing: It stays on the battlefield, able to attack on your turn. It stops one attack, and two gates fall.
readings:
  - switches: {winning-defender: hand}
    text: It returns to your hand and beats all three. It can do so for ever, which can lock the game.
    solution:
      - defend with Basalt Warden
      - attack Ash Hound@2 > gate@1
      - defend with Basalt Warden
      - attack Ash Hound@3 > gate@1
      - defend with Basalt Warden
    expect: {you: {gates: 5, hand: 1, espers: 0}}
  - switches: {winning-defender: grave}
    text: It stops one attack and goes to the Grave. Two gates fall, and you have no esper to show for it.
    solution:
      - defend with Basalt Warden
      - attack Ash Hound@2 > gate@1
      - decline
      - attack Ash Hound@3 > gate@2
      - decline
    expect: {you: {gates: 3, espers: 0, hand: 0, grave: 1}}
