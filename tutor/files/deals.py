"""A deal as plain data. It stands for a game whose first position is already in mid-choice."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from tutor.engine.cards import Card, Deck
from tutor.engine.document import Doc
from tutor.engine.state import State
from tutor.engine.switches import Switches, changed
from tutor.files.positions import read_start
from tutor.games import GAME_KEYS, Game, get_game

_MOST_COPIES = 100


def write_deal(
    game: Game, decks: Sequence[Deck], seed: int, switches: Switches, defences: int
) -> dict[str, object]:
    """The keys of a scenario that starts at set-up, with every card written out."""
    cards: dict[str, object] = {}

    def runs(deck: Sequence[Card]) -> dict[str, int]:
        # The shuffle starts from the order of the list, so each run of a card has its own key.
        listed = {}
        for card, run in groupby(deck):
            copies = len(list(run))
            for done in range(0, copies, _MOST_COPIES):
                cards[key := f"card-{len(cards) + 1}"] = dict(card.definition)
                listed[key] = min(copies - done, _MOST_COPIES)
        return listed

    listed = {"you": runs(decks[0].cards), "opponent": runs(decks[1].cards)}
    setup = {"start": "setup", "seed": seed, "defences": defences, "decks": listed}
    return {"game": game.key, "switches": changed(game.switches, switches), "cards": cards, **setup}


def read_deal(doc: Doc) -> tuple[Game, State]:
    """The game and the first position of what `write_deal` wrote."""
    game = get_game(doc["game"].choice(GAME_KEYS))
    switches = game.read_switches(doc["switches"])
    return game, read_start(game, doc, game.demo_cards, switches, 0, typed=False)[0]
