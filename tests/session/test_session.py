import copy
import random

import pytest

import tutor
from tests.support.renshin import table
from tutor import IllegalAction, TutorError
from tutor.games import GAME_KEYS


def board():
    return table({3: "Kite", "hand": ["Tailwind"]}, {3: "Floe", "hand": 1})


def line(t):
    return [str(node.action) for node in t.node.path()[1:]]


def test_play_takes_an_action_or_its_notation_and_returns_what_happened():
    by_action, by_text = board(), board()
    action = by_action.legal_actions()[0]
    assert by_action.play(action) == by_text.play(str(action))
    assert by_action.state == by_text.state != board().state


def test_undo_and_redo_go_one_action_at_a_time_and_stop_at_the_ends():
    t = board()
    states = [t.state, t.just("attack").state, t.just("pass").state]
    assert not t.redo()
    assert [(t.undo(), states.index(t.state)) for _ in range(3)] == [(1, 1), (1, 0), (0, 0)]
    assert [(t.redo(), states.index(t.state)) for _ in range(3)] == [(1, 1), (1, 2), (0, 2)]


def test_another_move_starts_a_branch_and_keeps_the_old_one():
    t = board().just("attack", "pass", "block")
    t.undo()
    t.just("dodge").undo()
    assert [str(child.action) for child in t.node.children] == ["block", "dodge"]
    t.redo()
    assert line(t)[-1] == "dodge"


def test_playing_a_move_again_goes_back_into_its_branch():
    t = board().just("attack", "pass")
    t.restart()
    t.just("attack").redo()
    assert (len(t.root.children), line(t)) == (1, ["attack Kite@3 > Floe@3", "pass"])


def test_going_to_a_node_makes_its_line_the_one_that_redo_follows():
    t = board()
    first = t.just("attack", "pass").node
    t.restart()
    t.just("end").go_to(first)
    t.restart()
    assert (t.redo(), t.redo(), t.node) == (True, True, first)


def test_the_legal_moves_follow_undo():
    t = board()
    before = t.moves()
    assert t.just("attack").moves() != before
    t.undo()
    assert t.moves() == before


@pytest.mark.parametrize("move", ["dodge", "attack >", "break", "attack Nobody", "", None, 7])
def test_a_refused_move_changes_nothing_not_even_what_redo_does(move):
    t = board().just("end")
    t.undo()
    with pytest.raises(IllegalAction) as caught:
        t.play(move)
    assert t.why_not(move) == list(caught.value.reasons) != []
    assert (t.node, len(t.root.children), t.redo(), line(t)) == (t.root, 1, True, ["end"])


def test_an_action_from_an_earlier_position_is_refused():
    t = board()
    (stale,) = (action for action in t.legal_actions() if action.verb == "attack")
    t.follow(stale, "block")
    assert t.legal_actions()
    with pytest.raises(IllegalAction, match="one action"):
        t.play(stale)


def test_why_not_is_empty_for_a_legal_move_and_plays_nothing():
    t = board()
    assert (t.why_not("attack"), t.root.children) == ([], [])


def test_why_not_gives_every_reason():
    t = table({3: "Floe Cub", "fp": 0}, {3: "Floe"}, turn_number=1)
    kinds = [reason.kind for reason in t.why_not("break shield@3")]
    assert kinds == ["first-turn", "shield-level", "too-costly", "guarded"]


def test_follow_passes_in_the_windows_between_and_after_its_moves():
    t = board()
    happened = t.follow("attack", "block")
    assert line(t)[1:] == ["pass", "block", "pass", "pass"]
    assert happened[-1].kind == "block-holds"


def test_follow_plays_a_move_at_the_first_moment_when_it_is_legal():
    assert line(board().after("attack", "play Tailwind"))[1] == "play Tailwind"


def test_follow_stops_just_before_an_illegal_move_and_gives_the_real_reason():
    t = table({3: "Kite", "hand": 1}, {3: "Floe", "fp": 0})
    with pytest.raises(IllegalAction, match="A Dodge costs 1 FP"):
        t.follow("attack", "dodge", "end")
    assert line(t) == ["attack Kite@3 > Floe@3"]


@pytest.mark.parametrize("player", [0, 1])
def test_either_player_may_concede_and_take_it_back(player):
    t = board()
    t.concede(player)
    assert (t.outcome, t.to_move, t.legal_actions()) == ((1 - player, "concession"), None, ())
    with pytest.raises(IllegalAction, match="over"):
        t.concede(1 - player)
    assert (t.undo(), t.outcome, t.to_move) == (True, None, 0)


def test_only_a_player_can_concede():
    with pytest.raises(TutorError, match="The players are 0 and 1"):
        board().concede(2)


def test_a_judges_adjustment_is_logged_and_can_be_undone():
    t, other = board(), table({3: "Otter"}).state
    (told,) = t.adjust(other, "Kite becomes Otter.")
    assert (t.state, told.text) == (other, "Judge's adjustment: Kite becomes Otter.")
    assert (t.undo(), t.state) == (True, board().state)


def played_at_random(key, moves):
    """A session, with each position and its events as they were when play was there."""
    session, rng, seen = tutor.new_game(key, 3), random.Random(3), []
    for _ in range(moves):
        happened = session.play(rng.choice(session.legal_actions()))
        seen.append((session.state, tuple(each.event for each in happened)))
    return session, seen


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_tree_holds_every_step_made_before_anyone_asked_for_it(key):
    session, seen = played_at_random(key, 70)
    assert [(node.state, node.events) for node in session.node.path()[1:]] == seen
    assert session.node.state is seen[-1][0]


@pytest.mark.parametrize("key", GAME_KEYS)
def test_undo_and_redo_go_through_steps_made_before_anyone_asked_for_the_tree(key):
    session, seen = played_at_random(key, 40)
    for state, _ in reversed(seen):
        assert session.state == state
        session.undo()
    for state, _ in seen:
        assert session.redo() and session.state == state


def test_a_node_in_hand_sees_the_moves_made_after_it():
    session = tutor.new_game("renshin", 3)
    root = session.root
    session.play("keep")
    assert root.children == [session.node]


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(copied):
    session = tutor.new_game("renshin", 3)
    session.play("keep")
    twin = copied(session)
    twin.play("mulligan")
    session.play("keep")
    assert [str(node.action) for node in session.node.path()[1:]] == ["keep", "keep"]
    assert [str(node.action) for node in twin.node.path()[1:]] == ["keep", "mulligan"]
