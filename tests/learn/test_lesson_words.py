"""A lesson that states a reading of the rulebook says that it is the tutor's: “we”, or “our”."""

import re
from functools import cache

import pytest

from tutor.engine.errors import TutorError
from tutor.engine.events import is_interpretation
from tutor.files.library import built_in
from tutor.files.scenario import scenario_from_data
from tutor.learn.replay import Replay

OWNED = re.compile(r"\b(we|our|ours|this tutor)\b", re.IGNORECASE)

# Ways to state each reading as if the rulebook did.
CLAIMS = {
    "R1": r"one to a lane|five (slots|lanes)",
    "R5": r"guards .*(its|the) lane|protects only the lane|any of the five",
    "R13": r"1 for each of your Riders|only your own|save up to 20",
    "R15": r"(after )?every turn.*(End Phase|refill)|refill.*every turn|only as many cards as",
    "R17": r"as many Riders|attack at once",
    "R19": r"same character|one character|matching form",
    "R20": r"skipping a Level",
    "R21": r"only a rise in Level|the damage stays",
    "R22": r"as its top card",
    "R27": r"own price|in place of (her|his|its)",
    "R28": r"ever taken off Stamina|compared like any",
    "R34": r"been attacked cannot help",
    "R37": r"Assist (comes|is not)",
    "R40": r"no side effect",
    "R48": r"one-use|(once|before) the numbers (are|were) compared",
    "R50": r"frozen Rider (from|cannot) attack",
    "O4": r"rested for a summon|does not use your sacrifice cards up|worth the same",
    "O6": r"as many espers|come back to summon|summoning comes before",
    "O9": r"battlefield (never )?defend|the hand defends",
    "O10": r"defender's cost",
    "O13": r"defended gate (stands|is safe)|beaten defender|no damage (is left )?behind",
    "O15": r"rested cards pay for Events|Event.* goes to the Grave",
}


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
