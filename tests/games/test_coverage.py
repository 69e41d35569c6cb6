"""The built-in rulings prove every play clause and every switch option, in every game.

Each test replays what it needs itself, so none depends on what else ran in its process.
"""

from functools import cache

import pytest

from tutor.engine.errors import BadData
from tutor.engine.reference import reference_of
from tutor.files.library import built_in
from tutor.files.scenario import scenario_from_data
from tutor.games import GAME_KEYS, get_game
from tutor.games.interfaces.card_rules import DeckLine
from tutor.learn.replay import Replay


@cache
def cases(key):
    """Each ruling, and each of its other readings, as a scenario's data with every switch set."""
    library, found = built_in(), []
    for entry in library.entries(key, "ruling"):
        ruling = library.read(entry)
        data = {name: value for name, value in ruling.to_data().items() if name != "readings"}
        found.append({**data, "switches": dict(ruling.state.switches)})
        for reading in ruling.readings:
            own = {name: value for name, value in reading.doc.value.items() if name != "text"}
            switches = dict(reading.scenario.state.switches)
            found.append({**data, "expect": None, **own, "switches": switches})
    return found


def replay(data):
    return Replay(scenario_from_data(data)).run()


def fails(data):
    try:
        replay(data)
    except BadData:
        return True
    return False


def changes_a_ruling(game, switch, option):
    """Whether some ruling holds under the option, and stops holding when only that is put back."""
    return any(
        replay(data)
        and fails({**data, "switches": {**data["switches"], switch.name: switch.options[0]}})
        for data in cases(game.key)
        if data["switches"][switch.name] == option
    )


def changes_a_deck_check(game, switch, option):
    """Whether the option changes the verdict on a starter deck with more cards of one type."""
    problems, cards = game.deck_rules.problems, game.starter_decks[0].cards
    readings = [game.read_switches(), game.read_switches({switch.name: option})]
    for kind in dict.fromkeys(card.type for card in cards):
        spare = [card for card in game.demo_cards if card.type == kind and card not in cards]
        spare += [card for card in cards if card.type == kind]
        for extra in range(6):
            entries = [DeckLine(card, 1) for card in (*cards, *spare[:extra])]
            if len({any(problems(entries, each)) for each in readings}) == 2:
                return True
    return False


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_play_clause_is_cited_by_a_replayed_ruling(key):
    cited = set().union(*(replay(data).cited for data in cases(key)))
    clauses = [each.id for each in reference_of(get_game(key)).clauses if each.kind == "play"]
    assert clauses
    assert [clause for clause in clauses if clause not in cited] == []


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_switch_option_changes_a_result(key):
    game = get_game(key)
    unproved = [
        f"{switch.name}: {option}"
        for switch in game.switches
        for option in switch.options[1:]
        if not changes_a_ruling(game, switch, option)
        and not changes_a_deck_check(game, switch, option)
    ]
    assert unproved == []
