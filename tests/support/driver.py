"""Seeded random play of any game, for the contract suite and for soak runs."""

import random
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from tutor.engine.cards import Deck

# Free moves such as repositioning could go on for ever, so the driver rations them.
MINOR_MOVES_A_TURN = 2
LONGEST_GAME = 20_000


class Move(NamedTuple):
    """One step of a game. The first of a game is the deal, with no `before` and no `action`."""

    before: Any
    action: Any
    after: Any
    events: tuple


def random_switches(game, rng):
    return {switch.name: rng.choice(switch.options) for switch in game.switches}


def mixed_decks(game, rng):
    """The starter decks with half their cards swapped for any demo card of the same type."""
    by_type = defaultdict(list)
    for card in game.demo_cards:
        by_type[card.type].append(card)

    def mixed(card):
        return rng.choice(by_type[card.type]) if rng.random() < 0.5 else card

    return [Deck(deck.name, tuple(map(mixed, deck.cards))) for deck in game.starter_decks[:2]]


def at_random(game, rng):
    """A player who picks any of the moves given."""
    minor = Counter()

    def choose(state, legal):
        if minor[state.turn] >= MINOR_MOVES_A_TURN:
            legal = [action for action in legal if action.verb not in game.minor_verbs] or legal
        action = rng.choice(legal)
        minor[state.turn] += action.verb in game.minor_verbs
        return action

    return choose


def random_game(game, seed, switches=None, decks=None):
    """Yields each Move to the end of the game. What is not given is drawn from the seed."""
    rng = random.Random(seed)
    switches = random_switches(game, rng) if switches is None else switches
    decks = decks or (mixed_decks(game, rng) if seed % 2 else game.starter_decks)
    state, events = game.new(decks, seed, game.read_switches(switches))
    yield Move(None, None, state, events)
    choose = at_random(game, rng)
    for _ in range(LONGEST_GAME):
        if state.outcome is not None:
            return
        legal = game.legal_actions(state)
        assert legal, f"{game.key}, seed {seed}: no legal action on turn {state.turn}"
        action = choose(state, legal)
        after, events = game.apply(state, action)
        yield Move(state, action, after, events)
        state = after
    raise AssertionError(f"{game.key}, seed {seed}: not over after {LONGEST_GAME} moves")
