# The board of each answer in answers-setup.toml, under the same key.
# See docs/developers/language.md.

setup:
  prose: The log shows each step of the deal.
  start: setup
  solution:
    - {expect: {you: {shields: 5, hand: 5, fp: 3}, opponent: {shields: 5, hand: 5, fp: 3}, cited: [RS-5.1, RS-5.2, RS-5.3, RS-5.4]}}
    - keep
    - keep

shrine:
  prose: The log of the deal starts with the Maidens.
  start: setup
  solution: [{expect: {cited: [RS-5.1]}}, keep, keep]

reality-pile:
  prose: The log of the deal shows the Realities shuffled, and one turned up without a choice.
  start: setup
  solution: [{expect: {cited: [RS-5.2, RS-5.3]}}, keep, keep]

starting-reality:
  prose: You go first. The log of the deal shows the opponent turning up a Reality.
  start: setup
  solution: [{expect: {cited: [RS-5.3]}}, keep, keep]
  expect: {turn: you}

shuffle:
  prose: The log of the deal shows the shuffle, and then the shields.
  start: setup
  solution: [{expect: {cited: [RS-5.4, RS-5.5]}}, keep, keep]

shields:
  prose: Each deck has 40 cards. The log shows the deal.
  start: setup
  solution: [{expect: {you: {shields: 5, deck: 30}, opponent: {shields: 5, deck: 30}}}, keep, keep]

setup-order:
  prose: Your shields are already dealt when you decide on your hand.
  start: setup
  solution: [{expect: {you: {shields: 5, hand: 5}}}, mulligan, keep]

opening-hand:
  prose: The hands have just been dealt.
  start: setup
  solution: [{expect: {you: {hand: 5}, opponent: {hand: 5}}}, keep, keep]

mulligan:
  prose: You dislike your five cards.
  start: setup
  solution: [mulligan, {expect: {you: {hand: 5, deck: 30}}}, keep]

mulligan-once:
  prose: You go first, and dislike your five cards.
  start: setup
  solution:
    - {expect: {to-move: you}}
    - mulligan
    - {expect: {to-move: opponent, you: {hand: 5}}}
    - keep
    - {refused: mulligan, rules: [RS-5.6]}

mulligan-shields:
  prose: You dislike your five cards. The log shows what is shuffled back.
  start: setup
  solution: [mulligan, {expect: {you: {shields: 5, hand: 5, deck: 30}}}, keep]

starting-fp:
  prose: The game has just been dealt, and you go first.
  start: setup
  solution: [{expect: {you: {fp: 3}, opponent: {fp: 3}}}, keep, keep]
  expect: {you: {fp: 4}, opponent: {fp: 3}}

layout:
  prose: The game has just been dealt, and everything is in its place.
  start: setup
  solution: [keep, keep]
  expect: {cited: [RS-5.1, RS-5.2, RS-5.5], you: {shields: 5, riders: 0, singularity: 0}}
