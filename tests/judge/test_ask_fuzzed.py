"""Real questions, cut up and spoilt. Set TUTOR_FUZZ to a number of examples for a longer run."""

import json
import os
import re
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tutor
from tutor.engine.document import Doc
from tutor.engine.reference import reference_of
from tutor.files.event_rulings import EventRuling
from tutor.files.profile import Profile
from tutor.games import get_game
from tutor.judge.ask import ask_question
from tutor.judge.numbers import read_numbers

QUESTIONS = Path(__file__).parents[1] / "fixtures" / "questions"
EXAMPLES = int(os.environ.get("TUTOR_FUZZ", "25"))
ODD = [
    *("0", "1", "7", "30", "-5", "+20", "2.5", "1,000", "9" * 40, "9" * 5000, "٣", "３０", "²"),
    *("\0", "\u202e", "\ud800", "🔥", "İ", "ß", "\n", "card_9", "person_3", "RS-9.5", "R999"),
    *("level", "each", "total", "his", "with", "block", "counter", "finisher", "Kite", "?", ","),
]
EVENT = Profile(
    "Open",
    {"renshin": {"level-difference": "signed"}},
    rulings=(
        EventRuling("Blocks", "A failed Block costs 1.", ("R28",)),
        EventRuling("Time", "50 minutes."),
    ),
    banned=("Kite",),
)
OUTCOME = ("legal", "cost", "damage", "defeated", "gate_destroyed", "defender_goes_to")


def questions_in(name):
    rows = map(json.loads, (QUESTIONS / f"{name}.jsonl").read_text("utf-8").splitlines())
    return st.sampled_from([(row["game"], row["question"]) for row in rows])


REAL = questions_in("clashes") | questions_in("talk")


@st.composite
def spoilt(draw):
    game, question = draw(REAL)
    words = question.split()
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(words)))
        spliced = REAL.map(lambda other, at=at: other[1].split()[at:])
        odd = (st.sampled_from(ODD) | st.text(max_size=6)).map(lambda word: [word])
        words[at : at + draw(st.integers(0, 2))] = draw(odd | spliced | st.just([]))
    text = " ".join(words)
    if draw(st.booleans()):
        text = re.sub(r"\d+", lambda _: str(draw(st.integers(0, 120))), text, count=2)
    return game, text * draw(st.sampled_from([1] * 9 + [60]))


def completed(clash, game, most):
    """The clash with each number that it leaves out at its least, or at its most."""
    whole = json.loads(json.dumps(clash))
    for gap in read_numbers(Doc(clash), game.clash.FORM)[1]:
        place = whole
        for key in gap.path[:-1]:
            place = place[key]
        place[gap.path[-1]] = gap.high if most else gap.low
    return whole


def check(game, question, profile):
    answers = ask_question(question, game, profile)
    reply = json.loads(json.dumps(answers.to_dict()))
    assert len(reply["answers"]) <= 3
    assert reply["answers"] or not (reply["sure"] or reply["worked"])
    for answer in reply["answers"]:
        assert answer["text"] and len(answer["rules"]) <= 5
        assert answer["standing"] in ("rulebook", "interpretation", "house-rule", "event")
        assert all(rule in reference_of(game) for rule in answer["rules"])
    # Words such as "the Block fails" narrow a number that the clash itself leaves out.
    if not reply["worked"] or answers.worked.told.ranges:
        return
    for most in (False, True):
        clash = completed(reply["worked"]["clash"], game, most)
        verdict = tutor.resolve({**clash, "switches": profile.chosen(game)}).to_dict()
        for key, told in reply["worked"]["responses"].items():
            outcome = {name: told[name] for name in OUTCOME if name in told}
            assert outcome == {name: verdict["responses"][key][name] for name in outcome}


@settings(max_examples=EXAMPLES, deadline=None, suppress_health_check=list(HealthCheck))
@given(spoilt(), st.sampled_from([Profile("Plain"), EVENT]))
def test_any_question_gets_a_reply_in_form_and_a_worked_one_agrees_with_resolve(asked, profile):
    check(get_game(asked[0]), asked[1], profile)
