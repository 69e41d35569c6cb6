"""How many of a bot's attacks leave the defender an answer that pays.

python -m tests.benchmarks.answers [GAMES] [FIRST_SEED] [BOT]
"""

import sys
from collections import Counter

from tutor.games import GAME_KEYS, get_game
from tutor.learn import intervals
from tutor.learn.matches import Match
from tutor.session.lines import unwritten

TARGET = 1 / 3


def balance(game, state, response):
    """The attacker's losses less the defender's, in Stamina or in cards, if nobody adds a thing."""
    defender = state.to_move
    state, events = game.apply(state, response)
    while game.is_attacking(state) and (onward := unwritten(game, state)):
        state, more = game.apply(state, onward)
        events += more
    total = sum(
        event.facts.get("amount", 1) * (-1 if event.harmed == defender else 1)
        for event in events
        if event.is_result and event.harmed is not None and event.kind != "defeated"
    )
    # A change of form is followed by another response.
    further = [balance(game, state, each) for each in open_responses(game, state)]
    return total + max(further, default=0)


def open_responses(game, state):
    return [each for each in game.responses(state) if not any(game.refusals(state, each))]


def is_plain(game, response):
    return response.verb in game.idle_verbs and not response.using


def paying_answers(game, state):
    """The responses that do better than a lone Block, or than letting the attack through."""
    balances = {each: balance(game, state, each) for each in open_responses(game, state)}
    plain = max(value for each, value in balances.items() if is_plain(game, each))
    return [each for each, value in balances.items() if value > plain]


def count(key, games, first=0, bot="gentle"):
    """Of the bot's attacks on `strong`: all, those that could be answered, and those that paid."""
    game, seen = get_game(key), Counter()
    match = Match(key, (bot, "strong"), game.starter_decks, {}, first)
    for number in range(games):
        (state, seats), fresh = match.deal(number, game.read_switches()), False
        while state.outcome is None:
            action = seats[state.to_move](state, None)
            if state.to_move == number % 2:
                if action.verb in game.strategy.ATTACKS:
                    seen["attacks"] += 1
                    fresh = True
            elif fresh and action in game.responses(state):
                fresh, paying = False, paying_answers(game, state)
                seen["answerable"] += 1
                seen["paid"] += bool(paying)
                seen.update(f"open: {verb}" for verb in {each.verb for each in paying})
                seen[f"chosen: {'plain' if is_plain(game, action) else action.verb}"] += 1
            state, _ = game.apply(state, action)
        seen["won"] += state.outcome.winner == number % 2
        seen["drawn"] += state.outcome.winner is None
        seen["turns"] += state.turn
    return seen


def main(games=30, first=0, bot="gentle"):
    missed = False
    for key in GAME_KEYS:
        seen = count(key, int(games), int(first), bot)
        low, high = intervals.of_share(seen["paid"], seen["attacks"])
        share = seen["paid"] / seen["attacks"]
        print(f"{key}: {share:.0%} ({low:.0%} to {high:.0%}); {dict(sorted(seen.items()))}")
        missed |= share < TARGET
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
