format: 1
game: obsidian
kind: lesson
title: Your first game, with the coach
prose: >-
  A whole game, from the deal to the last gate, with three gates each to keep it short. The coach
  offers a few sound moves and explains each step. Your team is Cinder Pup, Pebble Sentry, Ash Hound
  and Thunder Ram. A turn starts with two cards and a sacrifice: give up a Glass Colossus, which
  costs far too much for now.
teaches: [OC-2.2, OC-2.3, OC-3.1, OC-4.1, OC-4.2, OC-4.3, OC-4.4, OC-6.1]
start: setup
seed: 481
defences: 3
decks:
  you:
    Ember Gate: 5
    Cinder Pup: 1
    Pebble Sentry: 1
    Ash Hound: 1
    Thunder Ram: 1
    Moss Troll: 4
    Storm Herald: 3
    Pyre Phoenix: 3
    Glass Colossus: 6
  opponent: {Granite Gate: 5, Wisp: 4, Forked Bolt: 4, Reef Turtle: 4, Moss Troll: 8}
replies:
  - sacrifice Moss Troll
  - summon Wisp
  - play Forked Bolt
  - attack Wisp > @1
  - end
  - defend with Reef Turtle
  - sacrifice Moss Troll
  - attack Reef Turtle > @1
allow:
  - sacrifice Glass Colossus
  - summon Cinder Pup
  - summon Ash Hound
  - summon Thunder Ram
  - attack Cinder Pup > @1
  - attack Pebble Sentry > @2
  - attack Ash Hound > @2
  - attack Thunder Ram > @3
  - defend with Pebble Sentry
  - decline
goal:
  text: Win the game, with Ash Hound still standing.
  turns: 5
  reach:
    winner: you
    you: {has: Ash Hound}
solution:
  - move: sacrifice Glass Colossus
    caption: "**Turn 1.** We let the new sacrifice card pay at once. It buys an esper of cost 1."
  - move: summon Cinder Pup
    caption: Nothing is left to pay with. Go on to attack.
  - move: next
    caption: We let a new esper attack straight away. Aim at a gate.
  - move: attack Cinder Pup > @1
    caption: Nobody defended, so the gate is destroyed. End the turn.
  - move: end
    caption: >-
      **Turn 2.** An Event has destroyed Cinder Pup, and Wisp attacks with AT 1. You defend from your
      hand: is there a cheap card with more HP than that?
  - move: defend with Pebble Sentry
    caption: >-
      HP 3 held, and we let the winner stay on your Battlefield. **Turn 3.** Sacrifice again, as you
      should on nearly every turn.
  - move: sacrifice Glass Colossus
    caption: Two sacrifice cards now pay for a cost of 2.
  - move: summon Ash Hound
    caption: That makes two attackers. Go on to attack.
  - move: next
    caption: >-
      The opponent has a full hand, and will probably defend against the first attack. Lead with the
      esper that you can spare.
  - move: attack Pebble Sentry > @2
    caption: Reef Turtle stopped it, and on our reading the beaten attacker is lost. Now the real attack.
  - move: attack Ash Hound > @2
    caption: Two gates down, and one to go. End the turn.
  - move: end
    caption: >-
      **Turn 4.** Reef Turtle attacks. You have all three gates, and need not defend each one. Let
      this attack through.
  - move: decline
    caption: Only the last gate loses the game. **Turn 5.** Sacrifice once more.
  - move: sacrifice Glass Colossus
    caption: Three sacrifice cards pay for Thunder Ram.
  - move: summon Thunder Ram
    caption: Go on to attack.
  - move: next
    caption: One gate is left. Bring it down!
  - attack Thunder Ram > @3
hint: Every turn goes the same way. Sacrifice, summon, and then attack.
mistakes:
  - move: decline
    say: >-
      Pebble Sentry would have won that battle, and you need a second attacker next turn to draw out
      their defender.
  - move: attack Ash Hound
    say: Reef Turtle was waiting, and AT 3 does not reach HP 5. Send Pebble Sentry in first.
    rules: [OC-4.3]
closing: >-
  You have played a game from end to end. A full one has five gates, and an opponent who defends
  harder. [Play the gentle bot](?page=play&game=obsidian) next.
