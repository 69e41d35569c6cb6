"""What holds after every move of every game."""

from collections import Counter
from functools import cache

from tests.support.driver import random_game
from tutor.engine.events import Refusal
from tutor.engine.reference import Clause, reference_of

# The ceilings that the rulebooks set on a player's tallies. None may fall below 0.
MOST = {"renshin": {"fp": 20, "shields": 5}, "obsidian": {"gates": 5}}


@cache
def cites_a_clause(game, rules):
    entries = reference_of(game).entries
    return any(isinstance(entries.get(rule), Clause) for rule in rules)


@cache
def unknown_rules(game, rules):
    return [rule for rule in rules if rule not in reference_of(game)]


def check_citations(game, event):
    unknown = unknown_rules(game, event.rules)
    assert not unknown, f"“{event.kind}” cites {unknown}, which the reference does not have"


def owned(game, state):
    return [Counter(game.cards(state, player)) for player in (0, 1)]


def check_move(game, move, dealt):
    """`dealt` is `owned` of the game's first position, or None to leave the cards uncounted."""
    state = move.after
    assert dealt is None or owned(game, state) == dealt, "cards were made, lost or changed hands"
    for player in (0, 1):
        tallies = game.tallies(state, player)
        assert min(tallies.values()) >= 0, tallies
        assert all(tallies[name] <= most for name, most in MOST.get(game.key, {}).items()), tallies
    assert state.phase in [phase.key for phase in game.phases]
    assert state.active in (0, 1)
    assert state.to_move in ((0, 1) if state.outcome is None else (None,))
    assert move.before is None or state.turn >= move.before.turn
    for event in move.events:
        check_citations(game, event)
        assert cites_a_clause(game, event.rules) or "HR1" in event.rules, (
            f"“{event.kind}” cites no clause"
        )


def check_game(game, seed, switches=None, decks=None):
    """Plays one random game to its end, checking every move, and returns its outcome."""
    dealt = None
    for number, move in enumerate(random_game(game, seed, switches, decks)):
        dealt = dealt or owned(game, move.after)
        try:
            check_move(game, move, dealt)
        except AssertionError as error:
            error.add_note(f"{game.key}, seed {seed}, move {number}: {move.action}")
            raise
    return move.after.outcome


def check_wording(game, event):
    check_citations(game, event)
    if isinstance(event, Refusal):
        event, forms = event.as_event(), [""]
    else:
        forms = ["", *(form for form in ("test", "result") if game.wording.has(event, form))]
        assert (event.is_test, event.is_result) == ("test" in forms, "result" in forms), event.kind
    for you in (None, 0, 1):
        for form in forms:
            text = game.wording.say(event.seen_by(you), you, form)
            assert text, event.kind
            assert not any(slip in text for slip in ("{", "}", "<Hidden", "Hidden card")), text


def spots_on(mat):
    rows = [row for half in mat.halves for row in half.rows]
    aside = [spot for half in mat.halves for spot in (*half.aside, *half.piles)]
    return [*(spot for row in rows for spot in row.spots), *aside, *mat.middle]
