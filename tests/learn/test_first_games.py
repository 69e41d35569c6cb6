"""In a first whole game the coach has a word at every step, whichever offered move is made."""

import pytest

from tutor.files.library import built_in
from tutor.learn.coach import Coach
from tutor.session.start import session_of


@pytest.mark.parametrize("chapter", ["renshin/whole-game", "obsidian/real-cards"])
def test_each_move_gets_a_caption_or_is_taken_back(chapter):
    library = built_in()
    entry = next(each for each in library if each.id == f"{chapter}/your-first-game")
    coach = Coach(session := session_of(library.read(entry)))
    coach.settle()
    waiting, wins = [session.node], 0
    while waiting:
        session.go_to(node := waiting.pop())
        for action in coach.actions():
            session.go_to(node)
            session.play(action)
            coach.settle()
            if (goal := coach.status().goal) == "open":
                assert coach.caption(), f"{action} on turn {node.state.turn}"
                waiting.append(session.node)
            elif goal == "failed":
                assert coach.mistake().authored, f"{action} on turn {node.state.turn}"
            wins += goal == "met"
    assert wins
