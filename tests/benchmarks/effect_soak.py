"""Random games with decks of random cards, built from the whole vocabulary.

python -m tests.benchmarks.effect_soak [GAMES] [FIRST_SEED]
"""

import json
import random
import sys
import traceback
from collections import Counter

from tests.support.driver import random_game
from tests.support.hidden import cards_in, shuffled
from tests.support.invariants import check_move, check_wording, owned, spots_on
from tests.support.invented import invented_decks
from tutor.engine.document import Doc
from tutor.files.positions import read_position, write_position
from tutor.games import GAME_KEYS, get_game
from tutor.session.resolution import resolve_attack

FAULT = "fault"
# Inventing decks takes longer than a game, so several games share them.
GAMES_A_DECK = 4


def check_table(game, state):
    """The player to move can be shown the position, with every button and refusal."""
    view = game.view(state, state.to_move)
    legal, mat = game.legal_actions(view), game.playmat(view)
    assert legal == game.legal_actions(state), "the view offers other moves"
    assert len(set(map(str, legal))) == len(legal)
    assert not [action for action in legal if any(game.refusals(state, action))]
    refused = game.refused_actions(view)
    for told in (mat.prompt, *mat.notices, *(each for _, why in refused for each in why)):
        check_wording(game, told)
    keys = {spot.key for spot in spots_on(mat)}
    for action in legal:
        assert set(game.label(view, action).spots) <= keys, action


def check_secrets(game, state, rng):
    for viewer in (0, 1):
        view = game.view(state, viewer)
        assert game.view(shuffled(game, state, viewer, rng), viewer) == view
        decks = Counter(card for card in cards_in(view.sides[1 - viewer].deck))
        assert set(decks) <= {game.card_class.hidden()}, "the other deck is shown"
        resolve_attack(game, state, viewer)


def check_board(game, state):
    if data := write_position(game, state):
        assert read_position(Doc(json.loads(json.dumps(data)))) == (game, state)


def ending(key, seed, seen):
    """Plays one game. `seen` collects the kinds of event."""
    game, rng, dealt = get_game(key), random.Random(seed), None
    for move in random_game(game, seed, decks=invented_decks(game, seed // GAMES_A_DECK)):
        state, dealt = move.after, dealt or owned(game, move.after)
        check_move(game, move, dealt)
        for event in move.events:
            if not seen[event.kind] or rng.random() < 0.03:
                check_wording(game, event)
            seen[event.kind] += 1
        if state.outcome is None and rng.random() < (0.15 if state.agenda else 0.03):
            check_table(game, state)
            check_secrets(game, state, rng)
        if rng.random() < 0.01:
            check_board(game, state)
    return state.outcome.reason


def soak(key, games, first=0):
    """How many of the games ended in each way, and how often each kind of event came up."""
    endings, seen = Counter(), Counter()
    for seed in range(first, first + games):
        try:
            endings[ending(key, seed, seen)] += 1
        except Exception:
            print(f"{key}, seed {seed}\n{traceback.format_exc()}", file=sys.stderr)
            endings[FAULT] += 1
    return endings, seen


def main(games=2_000, first=0):
    faults = 0
    for key in GAME_KEYS:
        endings, seen = soak(key, int(games), int(first))
        faults += endings[FAULT]
        print(f"{key}: {endings[FAULT]} faults in {games} games, {len(seen)} kinds of event; "
              f"{dict(endings.most_common())}")  # fmt: skip
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
