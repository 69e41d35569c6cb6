import re
from pathlib import Path

import pytest

import tutor
from tests.support.scenarios import DODGE, LESSON, scenario_of, text_of
from tutor import TutorError
from tutor.files.profile import Profile
from tutor.files.scenario import parse_scenario, read_scenario, scenario_from_data
from tutor.learn.check import check_scenario

TESTS = Path(__file__).parents[1]


def test_a_scenario_written_back_is_the_same_scenario():
    first = scenario_of()
    for again in (parse_scenario(first.to_yaml()), scenario_from_data(first.to_data())):
        assert (again.state, again.title, again.par) == (first.state, "Two against one", 2)


def test_letter_case_a_bom_and_crlf_change_nothing(tmp_path):
    file = tmp_path / "s.yaml"
    shouted = LESSON.replace("[Pup, Ram]", "[PUP, ram]").replace("goal:", "Goal:")
    file.write_bytes(shouted.replace("OC-", "oc-").replace("\n", "\r\n").encode("utf-8-sig"))
    assert tutor.load(file).state == scenario_of().state
    assert read_scenario(file).teaches == ("OC-4.4",)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 2", 1, "Upgrade the tutor"),
        ("format: 1\n", "", 1, "has no “format”"),
        ("game: obsidian", "game: obsidan", 2, "Did you mean “obsidian”"),
        ("title:", "titel:", 4, "Did you mean “title”"),
        ("prose: They hold a Wall.", "expect: {phase: attack}", 5, "A lesson has no “expect”"),
        ("OC-4.4", "OC-44", 6, "Did you mean “OC-4.4”"),
        ("OC-4.4", "RS-9.5", 6, "has no rule “RS-9.5”"),
        ("  Ram: {cost: 3,", "  PUP: {cost: 3,", 9, "defined twice"),
        ("[Pup, Ram]", "[Pup, Ramm]", 14, "Did you mean “Ram”"),
        ("[defend with", "[defnd with", 18, "Did you mean “defend”"),
        ("reach:", "raech:", 21, "Did you mean “reach”"),
        ("reach: {winner: you}", "turns: 2", 19, "tests nothing"),
        ("{winner: you}", "{winner: me}", 21, "not an option"),
        ("{winner: you}", "{winner: }", 21, "is empty"),
        ("{winner: you}", "{you: {gats: 1}}", 21, "Did you mean “gates”"),
        ("{winner: you}", "{you: {gates: lots}}", 21, "not a number to test"),
        ("{winner: you}", "{you: {lacks: Pupp}}", 21, "Did you mean “Pup”"),
        ("{winner: you}", "{you: {has: {name: Pup, restd: true}}}", 21, "Did you mean “rested”"),
        ("- attack Ram", "- {refused: attack Ram}", 24, "names no rule"),
        ("replies: [defend with Wall]", "seed: 3", 18, "only with “start: setup”"),
        ("replies: [defend with Wall]", "opening: [decline]", 18, "Move 1 of the opening"),
    ],
)
def test_a_fault_is_named_with_its_line_and_fix(tmp_path, old, new, line, words):
    file = tmp_path / "s.yaml"
    file.write_text(LESSON.replace(old, new), "utf-8")
    with pytest.raises(TutorError, match=words) as caught:
        tutor.load(file)
    assert caught.value.place == f"{file}:{line}"


def _damaged(value):
    """Every copy of the data with one part replaced by something of the wrong shape."""
    yield from (None, "x", -1, [], [[None]], {"x": {}}, True)
    if isinstance(value, dict):
        yield from ({**value, key: bad} for key in value for bad in _damaged(value[key]))
    elif isinstance(value, list):
        yield from ([bad, *value[1:]] for bad in _damaged(value[0]))


@pytest.mark.parametrize("base", [LESSON, DODGE], ids=["obsidian", "renshin"])
def test_data_of_any_shape_gives_a_report_or_a_tutor_error(base):
    refused = 0
    for data in _damaged(scenario_of(base).to_data()):
        try:
            check_scenario(scenario_from_data(data), budget=100)
        except TutorError:
            refused += 1
    assert refused > 200


@pytest.mark.parametrize(
    ("conditions", "holds"),
    [
        ("{opponent: {gates: 1}}", True),
        ("{opponent: {gates: at least 2}}", False),
        ("{you: {gates: '>= 5', espers: 2 or fewer}}", True),
        ("{you: {espers: less than 2}}", False),
        ("{you: {has: [pup, Ram@2, '@1']}}", True),
        ("{you: {has: Ram@1}}", False),
        ("{you: {has: {at: more than 3, rested: no}}}", True),
        ("{you: {has: {name: Pup, at: more than 3}}}", False),
        ("{opponent: {lacks: Wall}}", True),
        ("{phase: attack, turn: you, to-move: you, winner: none}", True),
        ("{any: [{turn: opponent}, {you: {hand: 0}}]}", True),
        ("{cited: OC-4.1}", False),
        ("{not-cited: OC-4.1}", True),
    ],
)
def test_conditions_read_as_a_judge_means_them(conditions, holds):
    scenario = scenario_of(goal=f"{{text: x, reach: {conditions}}}")
    assert scenario.goal.reach.hold(scenario.state) is holds


def test_setup_deals_the_same_game_as_its_seed():
    scenario = scenario_of(board=None, start="setup", seed="7")
    assert scenario.state == tutor.new_game("obsidian", 7).state


@pytest.mark.parametrize("base", [LESSON, DODGE], ids=["obsidian", "renshin"])
def test_a_deck_that_cannot_be_dealt_is_refused_at_its_line(base):
    name = next(iter(scenario_of(base).to_data()["cards"]))
    with pytest.raises(TutorError, match=r"s\.yaml:\d+"):
        scenario_of(base, board=None, start="setup", decks=f"{{you: {{{name}: 3}}}}")


def test_a_scenarios_own_switches_win_over_the_profile():
    profile = Profile("Cup", {"obsidian": {"summons": "one", "defence-cost": "paid"}})
    switches = parse_scenario(text_of(switches="{summons: many}"), profile=profile).state.switches
    assert (switches["summons"], switches["defence-cost"]) == ("many", "paid")


def test_the_stored_sample_still_opens():
    assert check_scenario(read_scenario(TESTS / "fixtures/formats/scenario-1.yaml")).ok


def test_the_manuals_examples_pass_the_check():
    manual = (TESTS.parent / "docs/scenarios.md").read_text("utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert [check_scenario(parse_scenario(text)).problems for text in examples] == [(), ()]


@pytest.mark.parametrize(
    "pasted",
    [
        f"```yaml\n{DODGE}```\n",
        DODGE.replace(": ", ":\xa0"),
        DODGE.replace("hand: 2", 'hand: "2"').replace("fp: 1", 'fp: "1"'),
    ],
    ids=["in a Markdown fence", "with no-break spaces", "with numbers in quotes"],
)
def test_a_pasted_scenario_reads_the_same(pasted):
    assert parse_scenario(pasted).state == scenario_of(DODGE).state
