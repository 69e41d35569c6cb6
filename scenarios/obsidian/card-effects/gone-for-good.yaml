format: 1
game: obsidian
kind: lesson
title: Gone for good
prose: >-
  As we read the rules, a card rested for a summon is back next turn, but a card discarded for an
  Event or an Ultimate is not. Each one that you use makes you poorer in every turn to come. There
  are two ways to clear these enemies away, and one is half the price.
teaches: [OC-5.1, OC-2.4]
board:
  phase: summon
  you:
    field: [Pyre Phoenix]
    hand: [Forked Bolt, Sinkhole]
    deck: [Moss Troll, Reef Turtle, 18]
    sacrifices: {rested: 5}
  opponent:
    field: [Ash Hound, Thunder Ram]
allow: [play, use, end]
goal:
  text: Destroy both enemies, and start your next turn with 4 ready sacrifice cards.
  turns: 2
  at-end:
    you: {ready-sacrifices: 4}
    opponent: {espers: 0}
solution:
  - move: use Pyre Phoenix
    caption: Two enemies for one card. End the turn, and count what stands up again.
  - end
hint: You have five sacrifice cards, so you can part with just one. Read Pyre Phoenix.
mistakes:
  - move: play
    say: >-
      That Event takes a sacrifice card and removes one enemy. The other enemy will take a second
      card, and only three will be left to ready.
  - move: end
    say: Both enemies are still there. Deal with them before you end the turn.
closing: >-
  Five were rested and four came back. You now know every rule of play: try the puzzles, or a whole
  game against the bot.
