"""The built-in lessons, recorded again as an author would play them."""

import pytest

from tutor.files.board_draft import BoardDraft
from tutor.files.library import built_in
from tutor.files.profile import DEFAULT_PROFILE
from tutor.learn.authoring.draft import LessonDraft
from tutor.learn.authoring.goal_menu import goals_met
from tutor.learn.authoring.proof import prove
from tutor.learn.authoring.recording import Recording
from tutor.learn.replay import Replay
from tutor.session.start import opening_nodes


def recorded(id):
    scenario = built_in().get(id)
    nodes = opening_nodes(scenario)[1:] + Replay(scenario).run().session.node.path()[1:]
    board = BoardDraft.of(scenario.game, scenario.state, DEFAULT_PROFILE, scenario.seat)
    draft = LessonDraft(board, line=[str(node.action) for node in nodes])
    return Recording(draft, scenario.game.demo_cards, DEFAULT_PROFILE)


@pytest.mark.parametrize(
    ("id", "goal"),
    [
        ("renshin/first-moves/win-in-one-move", "Win the game."),
        ("renshin/first-moves/straight-into-action", "Break the shield in lane 3."),
        ("obsidian/summoning/give-one-up", "Bring Moss Troll into play."),
        # The Maiden's help must wait for the second attack, so a pass is part of the solution.
        ("renshin/puzzles/the-gauntlet", "Keep Kite in play until the turn ends."),
    ],
)
def test_a_lessons_own_goal_is_among_those_offered_for_its_solution(id, goal):
    assert goal in [each["text"] for each in goals_met(recorded(id))]


def test_a_search_that_runs_out_is_not_taken_for_a_pass():
    recording = recorded("renshin/puzzles/a-job-for-everyone")
    proof = prove(recording.scenario(goals_met(recording)[0]), budget=3)
    assert "cannot tell" in proof.problems[0]
