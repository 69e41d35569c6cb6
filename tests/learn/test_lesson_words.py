"""A lesson that states a reading of the rulebook says that it is the tutor's: “we”, or “our”."""

import re
from functools import cache

import pytest

from tests.support.readings import CLAIMS
from tutor.engine.errors import TutorError
from tutor.engine.events import is_interpretation
from tutor.files.library import built_in
from tutor.files.scenario import scenario_from_data
from tutor.learn.replay import Replay

OWNED = re.compile(r"\b(we|our|ours|this tutor)\b", re.IGNORECASE)


@cache
def course():
    library = built_in()
    return [library.read(entry) for entry in library if entry.kind in ("lesson", "puzzle")]


def words(scenario):
    captions = (step.caption for step in scenario.solution)
    remarks = (remark.text for remark in scenario.mistakes)
    return " ".join([scenario.prose, scenario.hint, scenario.closing, *captions, *remarks])


@pytest.mark.parametrize("reading", CLAIMS)
def test_no_sentence_states_a_reading_as_a_rule(reading):
    claim, game = re.compile(CLAIMS[reading], re.IGNORECASE), {"R": "renshin", "O": "obsidian"}
    stated = [
        (scenario.id, sentence)
        for scenario in course()
        if scenario.game.key == game[reading[0]]
        for sentence in re.split(r"(?<=[.?!])\s+", words(scenario))
        if claim.search(sentence) and not OWNED.search(sentence)
    ]
    assert stated == []


def turns_on_a_switch(lesson):
    """Whether its solution fails under another option. Every lesson draws on the board's."""
    cited = Replay(lesson).run().cited
    for switch in lesson.game.switches:
        if switch.name != "board" and cited.intersection(switch.interpretations):
            for option in switch.options[1:]:
                data = {**lesson.to_data(), "switches": {switch.name: option}}
                try:
                    Replay(scenario_from_data(data)).run()
                except TutorError:
                    return switch.name
    return None


def test_a_lesson_that_teaches_or_turns_on_a_reading_owns_up_to_one():
    silent = [each for each in course() if each.kind == "lesson" and not OWNED.search(words(each))]
    assert [each.id for each in silent if any(map(is_interpretation, each.teaches))] == []
    assert [(each.id, name) for each in silent if (name := turns_on_a_switch(each))] == []
