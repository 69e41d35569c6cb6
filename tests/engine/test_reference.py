import re
from collections import Counter

import pytest

from tutor import TutorError
from tutor.engine.events import rule_id
from tutor.engine.reference import reference_of
from tutor.games import GAME_KEYS, get_game

# How many clauses each numbered group of the rulebook has.
CLAUSES = {
    "renshin": ("RS", [6, 4, 2, 9, 8, 3, 7, 11, 17, 2, 1, 3, 6, 4, 9, 1]),
    "obsidian": ("OC", [3, 4, 3, 4, 2, 1]),
}
INTERPRETATIONS = {"renshin": ("R", 52), "obsidian": ("O", 18)}


def reference(key):
    return reference_of(get_game(key))


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_permanent_id_is_there_in_order(key):
    prefix, groups = CLAUSES[key]
    assert [clause.id for clause in reference(key).clauses] == [
        f"{prefix}-{group}.{n + 1}" for group, size in enumerate(groups, 1) for n in range(size)
    ]
    letter, count = INTERPRETATIONS[key]
    numbers = [int(each.id.removeprefix(letter)) for each in reference(key).interpretations]
    assert numbers[:count] == list(range(1, count + 1))
    assert numbers == sorted(numbers)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_cross_reference_leads_somewhere(key):
    whole = reference(key)
    cited = [rule for each in (*whole.interpretations, *whole.house_rules) for rule in each.clauses]
    cited += [rule for each in (*whole.differences, *whole.glossary) for rule in each.rules]
    cited += [rule for each in whole.differences for rule in each.flagged_by]
    assert [rule for rule in cited if rule not in whole] == []


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_switch_has_words_for_exactly_its_options(key):
    game = get_game(key)
    worded = {name: tuple(row["options"]) for name, row in game.data("switches").items()}
    assert worded == {switch.name: switch.options for switch in game.switches}


def test_an_entry_knows_its_standing_and_its_heading():
    get = reference("renshin").get
    assert (get("RS-9.5").standing, get("RS-9.5").section) == ("rulebook", "Counter Phase")
    assert (get("r29").standing, get("r29").switch) == ("interpretation", "level-difference")
    assert get("R3").switch is None
    assert get("HR1").standing == "house-rule"


def test_another_games_id_is_an_error():
    with pytest.raises(TutorError, match="no rule “R29”"):
        reference("obsidian").get("R29")


def test_a_clause_leads_to_its_interpretations():
    assert [each.id for each in reference("obsidian").interpretations_of("OC-5.1")] == [
        "O14",
        "O15",
        "O22",
        "O42",
    ]


def test_only_real_conflicts_raise_a_flag():
    whole = reference("renshin")
    kinds = Counter(each.kind for each in whole.differences)
    assert (kinds.total(), kinds["conflict"], kinds["different test"]) == (20, 5, 1)
    assert [each.id for each in whole.conflicts(["RS-9.1", "R24"])] == ["H2"]
    assert [each.id for each in whole.differences_on("RS-6.2")] == ["H13", "H14"]
    assert whole.conflicts(["RS-6.2"]) == ()
    assert reference("obsidian").differences == ()


def test_a_broken_shield_is_not_flagged_for_the_order_of_setting_up():
    assert reference("renshin").conflicts(["RS-5.5"]) == ()


@pytest.mark.parametrize(
    ("key", "foreign"),
    [
        ("renshin", r"esper|\bgates?\b|grave\b|sacrifice zone"),
        ("obsidian", r"rider|maiden|shield|fierce|stamina|henshin|singularity"),
    ],
)
def test_neither_games_words_leak_into_the_other(key, foreign):
    whole = reference(key)
    text = repr([*whole.entries.values(), *whole.glossary, *whole.switches.values()])
    assert re.findall(foreign, text, re.IGNORECASE) == []


@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_id_has_the_standing_of_the_table_that_defines_it(key):
    for rule, entry in reference_of(get_game(key)).entries.items():
        assert rule_id(rule).standing == entry.standing
