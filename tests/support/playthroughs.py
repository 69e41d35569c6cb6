"""Recorded games, which pin down the engine's behaviour move by move.

After a deliberate change of rules, record them again and read the diff:

    python -m tests.support.playthroughs GAME
"""

import json
import sys
from collections import Counter
from pathlib import Path
from zlib import crc32

from tests.support.driver import random_game
from tutor.engine.cards import Deck
from tutor.games import get_game

FOLDER = Path(__file__).parents[1] / "fixtures" / "playthroughs"
SEED = 7
DEPTH = 3


def count_lines(game, state, depth):
    """How many different lines of `depth` actions there are from here."""
    legal = game.legal_actions(state)
    if depth == 1:
        return len(legal)
    return sum(count_lines(game, game.apply(state, action)[0], depth - 1) for action in legal)


def line_of(game, state, action, events):
    """The move, how many were legal, and the rules cited. Wording may change freely."""
    rules = " ".join(dict.fromkeys(rule for event in events for rule in event.rules))
    return f"{action} | {len(game.legal_actions(state))} | {rules}"


def decks_of(game, recording):
    """A recording carries its own cards, so tuning the demo set leaves it alone."""
    decks = [[], []]
    for text in recording["cards"]:
        *copies, definition = text.split(" ", 2)
        for deck, count in zip(decks, copies, strict=True):
            deck += [game.card_class.make(json.loads(definition))] * int(count)
    return [Deck("Recorded", tuple(deck)) for deck in decks]


def record(game):
    first, second = (Counter(deck.cards) for deck in game.starter_decks[:2])
    cards = [f"{first[c]} {second[c]} {json.dumps(dict(c.definition))}" for c in first + second]
    recording = {"seed": SEED, "cards": cards}
    _, *moves = random_game(game, SEED, {}, decks_of(game, recording))
    starts = (len(moves) // 4, len(moves) // 2)
    return recording | {
        "moves": [line_of(game, move.before, move.action, move.events) for move in moves],
        "lines": {at: count_lines(game, moves[at].before, DEPTH) for at in starts},
        "outcome": moves[-1].after.outcome,
    }


def digest(game, seed):
    """A checksum of all that a player is told and offered in one random game."""
    total = 0
    for move in random_game(game, seed):
        told = [str(game.explain(event)) for event in move.events]
        total = crc32(repr((told, game.legal_actions(move.after))).encode(), total)
    return total


if __name__ == "__main__":
    for key in sys.argv[1:]:
        text = json.dumps(record(get_game(key)), indent=0, ensure_ascii=False)
        (FOLDER / f"{key}.json").write_text(text + "\n", "utf-8")
