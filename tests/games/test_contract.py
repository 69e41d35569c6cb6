"""What every game promises the shared code. Nothing here knows a game's rules."""

import json
import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from functools import lru_cache
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import seed as fixed_seed
from hypothesis import strategies as st

from tests.support import playthroughs
from tests.support.driver import random_game
from tests.support.hidden import cards_in, reseeded, revealed, shuffled
from tests.support.invariants import (
    check_citations,
    check_game,
    check_wording,
    cites_a_clause,
    spots_on,
)
from tutor import IllegalAction, Session
from tutor.engine.cards import HIDDEN
from tutor.engine.document import Doc
from tutor.engine.moves import find_move, matching
from tutor.engine.notation import NOTHING, Action, Ref, parse
from tutor.files.positions import read_position, write_position
from tutor.games import GAME_KEYS, get_game

# Raise it for a deeper run: TUTOR_CONTRACT_GAMES=200 pytest tests/games/test_contract.py
GAMES = int(os.environ.get("TUTOR_CONTRACT_GAMES", 5))
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", params=GAME_KEYS)
def game(request):
    return get_game(request.param)


def in_random_games(test):
    """Runs `test(game, seed, switches)` with seeds and switches drawn by Hypothesis."""

    @fixed_seed(0)
    @settings(
        max_examples=GAMES,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(data=st.data())
    def run(game, data):
        seed = data.draw(st.integers(0, 2**32), "seed")
        options = {switch.name: st.sampled_from(switch.options) for switch in game.switches}
        switches = data.draw(st.fixed_dictionaries(options), "switches")
        try:
            test(game, seed, switches)
        except Exception as error:
            error.add_note(f"random_game(get_game({game.key!r}), {seed}, {switches})")
            raise

    run.__name__ = test.__name__
    return run


@lru_cache(maxsize=8)
def _played(game, seed, switches):
    return list(random_game(game, seed, dict(switches)))


def played(game, seed, switches):
    """Every test draws the same games, so each is played once."""
    return _played(game, seed, tuple(switches.items()))


def some_moves(game, seed, switches, count=16):
    """Moves of one game, spread over its verbs so that the rare ones are looked at too."""
    _, *moves = played(game, seed, switches)
    random.Random(seed).shuffle(moves)
    seen, ranked = Counter(), []
    for move in moves:
        seen[move.action.verb] += 1
        ranked.append((0 if move.after.outcome else seen[move.action.verb], len(ranked), move))
    return [move for *_, move in sorted(ranked)[:count]]


def some_positions(game, seed, switches, count=16):
    return [move.before for move in some_moves(game, seed, switches, count)]


@in_random_games
def test_every_game_ends_with_its_cards_conserved_and_its_numbers_in_range(game, seed, switches):
    outcome = check_game(game, seed + 1, switches)
    assert outcome.winner in (0, 1, None)
    assert outcome.reason


@in_random_games
def test_every_listed_action_applies_and_leaves_the_old_state_alone(game, seed, switches):
    for state in some_positions(game, seed, switches):
        kept = pickle.dumps(state)
        for action in game.legal_actions(state):
            assert not list(game.refusals(state, action)), action
            after, events = game.apply(state, action)
            assert events or after != state, action
            assert after.outcome or game.legal_actions(after), action
        assert pickle.loads(kept) == state


@in_random_games
def test_a_verbs_quick_list_is_its_candidates_less_the_refused_ones(game, seed, switches):
    for move in played(game, seed, switches)[1:]:
        state, listed = move.before, []
        for verb in map(game.verbs.get, game.open_verbs(state)):
            allowed = [a for a in verb.candidates(state) if not any(verb.refusals(state, a))]
            assert list(verb.legal(state)) == allowed
            listed += allowed
        assert game.legal_actions(state) == tuple(listed)


def test_a_working_copy_has_each_field_of_the_position_under_its_own_name(game):
    kind = type(game.new(game.starter_decks, 1, game.read_switches())[0])
    marked = kind(*range(1, len(kind._fields) + 1))
    play = import_module(f"{game.package}.transition").Transition(marked)
    assert [getattr(play, name) for name in kind._fields] == list(marked)
    assert play.freeze() == (marked, ())


@in_random_games
def test_notation_is_unique_and_round_trips(game, seed, switches):
    for state in some_positions(game, seed, switches):
        legal = game.legal_actions(state)
        assert len(set(map(str, legal))) == len(legal)
        for action in legal:
            assert parse(str(action)) == action
            assert find_move(game, state, str(action)) == action
            assert find_move(game, state, str(action).upper()) == action


def made_up(game, known, rng):
    refs = [ref for a in known for ref in (a.subject, *a.using, a.target) if ref != NOTHING]
    refs += [Ref("Nobody"), Ref(lane=9), Ref(lane=2, enemy=True)]

    def ref():
        return rng.choice(refs) if rng.random() < 0.6 else NOTHING

    return [
        Action(verb, ref(), tuple(rng.sample(refs, rng.choice((0, 0, 1, 2)))), ref())
        for verb in game.verbs
    ]


@in_random_games
def test_an_action_that_is_not_listed_is_refused_with_a_clause(game, seed, switches):
    rng = random.Random(seed)
    for state in some_positions(game, seed, switches, 10):
        legal = game.legal_actions(state)
        known = [action for verb in game.verbs.values() for action in verb.candidates(state)]
        assert set(legal) <= set(known)
        unlisted = [action for action in known if action not in legal]
        for action in unlisted:
            assert any(game.refusals(state, action)), f"{action} is neither listed nor refused"
        # What is short for a legal move is not another move.
        strays = [a for a in made_up(game, known, rng) if not matching(game, a, legal)]
        for action in rng.sample(unlisted, min(8, len(unlisted))) + strays:
            session = Session(game, state)
            with pytest.raises(IllegalAction) as refused:
                session.play(str(action))
            assert refused.value.reasons
            for reason in refused.value.reasons:
                assert reason.text
                assert cites_a_clause(game, reason.rules), reason
                check_citations(game, reason.event)
            assert session.state == state
            assert not session.undo()


@in_random_games
def test_replay_undo_and_redo_give_equal_states(game, seed, switches):
    deal, *moves = played(game, seed, switches)
    session = Session(game, next(random_game(game, seed, switches)).after)
    assert session.state == deal.after
    for move in moves:
        assert [told.event for told in session.play(str(move.action))] == list(move.events)
        assert session.state == move.after
    assert session.legal_actions() == ()
    assert session.why_not(moves[-1].action)[0].kind == "game-over"
    for move in reversed(moves):
        assert session.undo()
        assert session.state == move.before
    while session.redo():
        pass
    assert session.state == moves[-1].after


@in_random_games
def test_states_hash_and_pickle(game, seed, switches):
    for state in some_positions(game, seed, switches):
        copy = pickle.loads(pickle.dumps(state))
        assert copy == state
        assert hash(copy) == hash(state)
        assert game.legal_actions(copy) == game.legal_actions(state)


@in_random_games
def test_a_view_and_a_log_do_not_change_when_hidden_cards_are_shuffled(game, seed, switches):
    rng, differed = random.Random(seed), False
    for move in some_moves(game, seed, switches, 12):
        for viewer in (0, 1):
            view = game.view(move.before, viewer)
            other = shuffled(game, move.before, viewer, rng)
            differed |= other != move.before
            assert game.view(reseeded(other, seed + 1), viewer) == view
            other = shuffled(game, move.before, viewer, rng, revealed(game, move, viewer))
            after, events = game.step(other, move.action)
            assert game.view(after, viewer) == game.view(move.after, viewer), move.action
            log, real_log = ([e.seen_by(viewer) for e in each] for each in (events, move.events))
            assert log == real_log, move.action
    assert differed


@in_random_games
def test_a_card_comes_into_a_players_view_only_when_their_log_names_it(game, seed, switches):
    for move in some_moves(game, seed, switches, 30):
        for viewer in (0, 1):
            before, after = (
                Counter(card.name for card in cards_in(game.view(state, viewer)) if not card.inert)
                for state in (move.before, move.after)
            )
            log = " ".join(game.explain(event, viewer).text for event in move.events)
            assert [name for name in after - before if name not in log] == [], move.action


@in_random_games
def test_the_deal_shows_nothing_of_the_other_players_hand_or_deck(game, seed, switches):
    def reordered(deck):
        commonest = Counter(card.type for card in deck.cards).most_common(1)[0][0]
        backwards = reversed([card for card in deck.cards if card.type == commonest])
        cards = (next(backwards) if card.type == commonest else card for card in deck.cards)
        return deck._replace(cards=tuple(cards))

    def seen(deal, viewer):
        return game.view(deal.after, viewer), [event.seen_by(viewer) for event in deal.events]

    real = next(random_game(game, seed, switches, game.starter_decks))
    for viewer in (0, 1):
        decks = [d if p == viewer else reordered(d) for p, d in enumerate(game.starter_decks[:2])]
        other = next(random_game(game, seed, switches, decks))
        assert other.after != real.after
        assert seen(other, viewer) == seen(real, viewer)


@in_random_games
def test_the_player_to_move_has_the_same_actions_in_their_view(game, seed, switches):
    for state in some_positions(game, seed, switches, 40):
        view = game.view(state, state.to_move)
        assert game.legal_actions(view) == game.legal_actions(state)
        assert game.view(view, state.to_move) == view


@in_random_games
def test_a_view_can_be_played_on(game, seed, switches):
    rng = random.Random(seed)
    for state in some_positions(game, seed, switches, 8):
        view = game.view(state, rng.choice((0, 1)))
        for _ in range(15):
            if view.outcome is None:
                view, events = game.apply(view, rng.choice(game.legal_actions(view)))
                assert all(game.explain(event).text for event in events)


@in_random_games
def test_every_event_reads_as_a_sentence(game, seed, switches):
    shapes = set()
    for move in played(game, seed, switches):
        for event in move.events:
            if (shape := (event.kind, event.rules, *event.facts)) not in shapes:
                shapes.add(shape)
                check_wording(game, event)


@in_random_games
def test_every_playmat_prompt_label_and_refusal_can_be_shown(game, seed, switches):
    for move in some_moves(game, seed, switches, 12):
        for viewer in (0, 1, None):
            mat = game.playmat(game.view(move.after, viewer))
            keys = [spot.key for spot in spots_on(mat)]
            assert len(set(keys)) == len(keys)
            assert (mat.to_move, mat.phase) == (move.after.to_move, move.after.phase)
            for event in (mat.prompt, *mat.notices):
                check_wording(game, event)
        view = game.view(move.before, move.before.to_move)
        mat = game.playmat(view)
        check_wording(game, mat.prompt)
        refused = game.refused_actions(view)
        for reason in {r.kind: r for _, reasons in refused for r in reasons}.values():
            check_wording(game, reason)
            assert cites_a_clause(game, reason.rules), reason
        keys = {spot.key for spot in spots_on(mat)}
        for action in (*game.legal_actions(view), *(action for action, _ in refused)):
            label = game.label(view, action)
            assert label.text
            assert set(label.spots) <= keys, action
            if label.warning:
                check_wording(game, label.warning)


@in_random_games
def test_the_mat_shows_no_card_of_the_other_hand(game, seed, switches):
    for state in some_positions(game, seed, switches, 6):
        for viewer in (0, 1):
            view = game.view(state, viewer)
            hands = [
                row for row in game.playmat(view).halves[1 - viewer].rows if row.style == "hand"
            ]
            assert hands
            assert not any(spot.face for row in hands for spot in row.spots)
            hidden = sum(card.type == HIDDEN for card in cards_in(view))
            decks = sum(game.tallies(state, player)["deck"] for player in (0, 1))
            assert hidden >= decks + game.tallies(state, 1 - viewer)["hand"]


@in_random_games
def test_the_responses_to_an_attack_belong_to_its_defender(game, seed, switches):
    for move in played(game, seed, switches):
        state = move.after
        if responses := game.responses(state):
            assert state.to_move == 1 - state.active
            assert set(responses) & set(game.legal_actions(state))
            check_wording(game, game.attack(state))
            assert game.attack(game.view(state, state.active)) == game.attack(state)


@in_random_games
def test_a_written_board_reads_back_as_the_same_position(game, seed, switches):
    written = 0
    for number, move in enumerate(some_moves(game, seed, switches, 10)):
        states = [move.after]
        if number < 4:
            states.append(game.concede(move.before, number % 2)[0])
        for state in states:
            if (data := write_position(game, state, seat=number % 2)) is None:
                assert state.outcome is None
                continue
            written += 1
            assert read_position(Doc(json.loads(json.dumps(data)))) == (game, state)
    assert written


@in_random_games
def test_either_player_may_concede_at_any_moment(game, seed, switches):
    for number, state in enumerate(some_positions(game, seed, switches)):
        after, events = game.concede(state, number % 2)
        assert after.outcome.winner == 1 - number % 2
        assert (after.to_move, game.legal_actions(after)) == (None, ())
        for event in (*events, game.playmat(game.view(after, None)).prompt):
            check_wording(game, event)


def test_the_phase_table_is_closed(game):
    keys = [phase.key for phase in game.phases]
    assert len(set(keys)) == len(keys)
    for phase in game.phases:
        assert phase.name
        assert cites_a_clause(game, phase.rules)
        assert {way.to for way in phase.exits} <= set(keys)
        assert set(phase.verbs) <= set(game.verbs)


def test_every_verb_has_a_usage_and_a_clause(game):
    for word, verb in game.verbs.items():
        assert parse(verb.usage).verb == verb.word == word
        assert cites_a_clause(game, verb.rules)
    assert {*game.passing_verbs, *game.idle_verbs, *game.minor_verbs} <= set(game.verbs)


def test_every_demo_card_has_a_face_and_is_labelled_as_one(game):
    for card in game.demo_cards:
        face = game.face(card)
        assert (face.name, face.demo) == (card.name, True)


def test_a_short_game_starts_with_fewer_defences(game):
    state, _ = game.new(game.starter_decks, 1, game.read_switches(), defences=2)
    while state.turn == 0:
        state, _ = game.apply(state, game.legal_actions(state)[0])
    assert [game.tallies(state, player)[f"{game.defence}s"] for player in (0, 1)] == [2, 2]


def test_the_recorded_game_plays_out_the_same(game):
    recording = json.loads((playthroughs.FOLDER / f"{game.key}.json").read_text("utf-8"))
    decks = playthroughs.decks_of(game, recording)
    state, _ = game.new(decks, recording["seed"], game.read_switches())
    for number, line in enumerate(recording["moves"]):
        if lines := recording["lines"].get(str(number)):
            assert playthroughs.count_lines(game, state, playthroughs.DEPTH) == lines
        action = line.split(" | ")[0]
        after, events = game.step(state, action)
        assert playthroughs.line_of(game, state, action, events) == line, f"move {number}"
        state = after
    assert list(state.outcome) == recording["outcome"]


def test_a_seed_gives_the_same_game_in_every_process(game):
    code = (
        "from tests.support.playthroughs import digest, get_game;"
        f"print(digest(get_game({game.key!r}), 11))"
    )
    command = [sys.executable, "-c", code]
    first, second = (
        subprocess.check_output(command, cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": each})
        for each in ("1", "2")
    )
    assert int(first) == int(second)
