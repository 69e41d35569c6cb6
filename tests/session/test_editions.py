"""Moves stored before hostile skills could be answered, or an Active was offered twice.

The sample was written by the first edition, with the position that it had reached as `then`.
"""

import json
from pathlib import Path

import pytest

from tests.support.renshin import GAME, rider, table, utility
from tutor import Session, TutorError
from tutor.engine.document import Doc
from tutor.session.lines import unwritten
from tutor.session.share import history_of, link_of, open_link, position_file, restore_history

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"


def stored(name):
    return [json.loads(line) for line in (FORMATS / name).read_text("utf-8").splitlines()]


def summary(state):
    sides = [[GAME.tallies(state, player), GAME.pieces(state, player)] for player in (0, 1)]
    return [state.turn, state.to_move, state.phase, sides]


@pytest.mark.parametrize("game", stored("moves-1.jsonl") + stored("moves-2.jsonl"))
def test_a_link_and_a_history_open_where_they_were_saved(game):
    assert summary(open_link(game["link"]).state) == game["then"]
    session = restore_history(game["history"])
    assert summary(session.state) == game["then"]
    session.restart()
    while session.redo():
        pass
    assert summary(session.state) == game["then"]


@pytest.mark.parametrize("game", stored("moves-1.jsonl"))
def test_a_written_line_ends_where_it_did(game):
    start = GAME.read_board(Doc(game["board"]), GAME.demo_cards, GAME.read_switches())
    session = Session(GAME, start)
    session.follow(*game["line"])
    while onward := unwritten(GAME, session.state):
        session.play(onward)
    assert summary(session.state) == game["then"]


def both_hold_a_trick():
    hand = [utility("give an ally +10 Attack")]
    you = {3: rider(ability="Hex: freeze an enemy"), "hand": hand * 2}
    return table(you, {3: rider(), "hand": hand * 2})


def test_a_card_that_both_players_hold_is_still_played_by_the_turn_player():
    t = both_hold_a_trick().after("use", "play Trick")
    assert (t.mine("attack"), t.theirs("attack")) == ({3: 30}, {3: 20})


def test_moves_stored_now_keep_the_answer_and_a_file_that_cannot_is_refused():
    t = both_hold_a_trick().just("use", "play Trick")
    assert t.theirs("attack") == {3: 30}
    assert open_link(link_of(t)).state == restore_history(history_of(t)).state == t.state
    with pytest.raises(TutorError, match="Finish the move first"):
        position_file(t)
