import copy
import json
from pathlib import Path

import pytest
import yaml

import tutor
from tutor.cli import main
from tutor.files.profile import Profile
from tutor.games import all_games
from tutor.judge.numbers import MissingNumbers
from tutor.judge.verdict import resolve_clash

CASES = yaml.safe_load((Path(__file__).parents[1] / "fixtures" / "clashes.yaml").read_text())
RIDER = {"level": 2, "attack": 40, "defense": 40, "speed": 30, "stamina": 3}
BATTLE = {"game": "obsidian", "attacker": {"at": 2, "hp": 9}, "defender": {"at": 1, "hp": 3}}


def clash(attacker=(), defender=(), **more):
    attackers = [{**RIDER, **dict(attacker)}]
    return {
        "game": "renshin",
        "attackers": attackers,
        "defender": {**RIDER, **dict(defender)},
        **more,
    }


def responses(given):
    return tutor.resolve(given).to_dict()["responses"]


def raised(ruling):
    return {(each["switch"], each["option"]) for each in ruling["depends_on"]}


def assert_holds(expected, found):
    for key, value in expected.items():
        if key == "then":
            for name, later in value.items():
                assert_holds(later, found[key][name])
        else:
            assert found[key] == value, key


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_clash(case):
    found = responses(case["clash"])
    for name, expected in case["expect"].items():
        assert_holds(expected, found[name])
        assert found[name]["text"] and found[name]["rules"]


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_each_games_example_resolves(game):
    assert tutor.resolve({"game": game.key, **game.clash.EXAMPLE}).attack.legal


def test_only_the_responses_that_the_input_offers_are_listed():
    assert list(responses(clash())) == ["block", "dodge", "counter"]
    helpers = [{"level": 1, "defense": 10, "stamina": 2}] * 2
    found = responses(clash({"attack": 70}, helpers=helpers))
    assert set(found) == {"block", "combination-block", "dodge", "counter"}
    assert found["combination-block"]["damage"] == {"defender": 1, "helper-1": 1, "helper-2": 1}


def test_a_plain_clash_stands_on_the_rulebook_and_raises_no_switch():
    verdict = tutor.resolve(clash({"attack": 50, "level": 4}))
    block = verdict.to_dict()["responses"]["block"]
    assert (block["damage"], block["standing"], block["depends_on"]) == (
        {"defender": 2},
        "rulebook",
        [],
    )
    assert "No switch changes this." in str(verdict)


def test_a_switch_is_raised_only_on_the_outcomes_that_it_changes():
    found = responses(clash({"level": 0, "attack": 50}, {"level": 4, "stamina": 5}))
    assert found["block"]["damage"] == {"defender": 4}
    assert raised(found["block"]) == {("level-difference", "signed")}
    assert "loses 1 Stamina" in found["block"]["depends_on"][0]["text"]
    assert found["block"]["standing"] == "interpretation"
    assert raised(found["dodge"]) == set()


def test_a_tied_change_of_form_is_illegal_and_names_its_switch():
    verdict = tutor.resolve(clash(new_form={**RIDER, "level": 3, "cost": 2}))
    change = verdict.to_dict()["responses"]["change-form"]
    assert not change["legal"] and "RS-9.1" in change["reasons"][0]["rules"]
    assert raised(change) == {("form-change-tie", "succeeds")}
    assert "How to Play differs" in str(verdict)


def test_carried_damage_can_fell_the_new_form():
    given = clash({"speed": 10}, {"damage": 2}, new_form={**RIDER, "stamina": 2, "cost": 1})
    change = responses(given)["change-form"]
    assert (change["legal"], change["defeated"], change["then"]) == (True, ["defender"], {})
    assert raised(change) == {("same-level-change", "resets")}


def test_damage_is_not_capped_at_the_stamina_left():
    block = responses(clash({"level": 5, "attack": 90}, {"level": 0, "stamina": 1}))["block"]
    assert (block["damage"], block["defeated"]) == ({"defender": 5}, ["defender"])


@pytest.mark.parametrize("finishers", [(True, False), (False, False, True), (True, True, False)])
def test_mixed_finishers_can_make_the_attack_itself_illegal(finishers):
    given = {**clash(), "attackers": [{**RIDER, "finisher": each} for each in finishers]}
    assert ("mixed-finishers", "forbidden") in raised(responses(given)["block"])
    result = tutor.resolve({**given, "switches": {"mixed-finishers": "forbidden"}}).to_dict()
    assert "responses" not in result
    assert [reason["rules"] for reason in result["attack"]["reasons"]] == [["RS-8.8", "R32"]]


def test_two_finishers_each_bring_their_speed_bonus_and_the_verdict_owns_up_to_it():
    finisher = {**RIDER, "speed": 20, "finisher": True}
    result = tutor.resolve({**clash((), {"speed": 80}), "attackers": [finisher] * 2}).to_dict()
    assert result["responses"]["dodge"]["damage"] == {"defender": 1}
    assert "R30" in result["relied_on"]


def test_fierce_points_left_out_are_enough_and_the_result_says_so():
    assert "Fierce Points" in tutor.resolve(clash()).to_dict()["assumed"][0]
    broke = tutor.resolve(clash(fierce_points=0)).to_dict()
    assert broke["assumed"] == []
    assert [each["legal"] for each in broke["responses"].values()] == [True, False, False]


def test_every_missing_number_that_matters_is_asked_for_at_once():
    given = clash()
    del given["defender"]["speed"], given["attackers"][0]["attack"]
    with pytest.raises(MissingNumbers, match="attacker 1's Attack and the defender's Speed"):
        tutor.resolve(given)


def test_a_missing_number_that_cannot_matter_is_not_asked_for():
    given = clash((), {"status": "Frozen"})
    del given["defender"]["speed"], given["defender"]["attack"]
    assert [each["legal"] for each in responses(given).values()] == [True, False, False]
    assert responses({**BATTLE, "attacker": {"at": 3}, "defender": {"hp": 3}})["defend"]["legal"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (clash({"atack": 1}), "Did you mean “attack”"),
        (clash({"true_damage": 2}), "takes the place of"),
        (clash({"speed": -1}), "whole number"),
        (clash({"speed": "fast"}), "whole number"),
        (clash((), {"damage": 3}), "no Stamina left"),
        (clash((), {"status": "stuned"}), "Did you mean “stunned”"),
        (clash(fierce_points=21), "0 to 20"),
        (clash(switches={"level-diference": "signed"}), "level-difference"),
        ({**clash(), "attackers": [RIDER] * 4}, "RS-8.8"),
        ({**clash(), "attackers": []}, "no attacker"),
        ({"attackers": [RIDER]}, "“game” is missing"),
        ("renshin", "keys with values"),
    ],
)
def test_bad_input_names_the_cause(given, words):
    with pytest.raises(tutor.TutorError, match=words):
        tutor.resolve(given)


def test_the_input_is_left_as_it_was():
    given = clash()
    before = copy.deepcopy(given)
    tutor.resolve(given)
    assert given == before


def test_a_profile_sets_the_switches_and_is_named():
    profile = Profile("Winter Cup", {"renshin": {"level-difference": "signed"}})
    verdict = resolve_clash(clash({"level": 0, "attack": 50}, {"level": 4}), profile)
    assert verdict.responses["block"].outcome["damage"] == {"defender": 1}
    assert "Winter Cup (level-difference: signed)" in str(verdict)


def test_a_winning_defender_goes_where_the_switch_says():
    defend = responses(BATTLE)["defend"]
    assert defend["defender_goes_to"] == "battlefield"
    assert raised(defend) == {
        ("failed-attacker", "survives"),
        ("winning-defender", "hand"),
        ("winning-defender", "grave"),
    }
    spent = responses({**BATTLE, "switches": {"winning-defender": "grave"}})["defend"]
    assert (spent["defender_goes_to"], spent["defeated"]) == ("grave", ["attacker"])


def test_a_paid_defence_needs_ready_sacrifice_cards():
    given = {**BATTLE, "defender": {"at": 1, "hp": 3, "cost": 2}, "ready_sacrifices": 1}
    assert ("defence-cost", "paid") in raised(responses(given)["defend"])
    paid = {"switches": {"defence-cost": "paid"}}
    assert not responses({**given, **paid})["defend"]["legal"]
    assert tutor.resolve({**BATTLE, **paid}).to_dict()["assumed"]
    with pytest.raises(tutor.TutorError, match="cost"):
        tutor.resolve({**BATTLE, **paid, "ready_sacrifices": 1})


def test_the_command_prints_what_python_returns(tmp_path, capsys):
    path = tmp_path / "clash.yaml"
    path.write_text(yaml.safe_dump(clash()))
    assert main(["resolve", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == tutor.resolve(clash()).to_dict()


def test_the_command_places_an_error_at_its_line(tmp_path, capsys):
    path = tmp_path / "clash.yaml"
    path.write_text("game: obsidian\nattacker: {at: 3}\ndefender: {at: 3}\n")
    assert main(["resolve", str(path)]) == 2
    error = capsys.readouterr().err
    assert "clash.yaml" in error and "3" in error and "the defender's HP" in error


def test_the_headline_says_why_a_response_is_refused_and_merges_riders_that_fare_alike():
    given = clash((), {"attack": 90, "status": "rooted"}, new_form={**RIDER, "level": 3, "cost": 1})
    given["attackers"] = [RIDER, {**RIDER, "stamina": 1}]
    headline = tutor.resolve(given).headline
    assert "Speed 30 does not beat 60" in headline and "Dodge: not allowed (rooted)." in headline
    assert "Counter: both attackers lose 1 Stamina, attacker 2 falls." in headline
    true_damage = {**clash(), "attackers": [{**RIDER, "attack": None, "true_damage": 1}]}
    assert "Counter: not allowed (True Damage)." in tutor.resolve(true_damage).headline


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_play_goes_on_from_a_verdict_with_the_defender_to_answer(case):
    session = tutor.resolve(case["clash"]).session()
    assert session.to_move == 1 and session.game.responses(session.state)


def test_a_verdict_draws_itself_in_a_notebook_and_names_stay_text():
    html = tutor.resolve(clash({"name": "<b>Odd</b>"}))._repr_html_()
    assert "tutor-diagram" in html and "&lt;b&gt;Odd" in html and "<b>Odd" not in html


def test_another_reading_never_rules_from_a_number_that_was_not_given():
    given = clash({"attack": None, "true_damage": 1}, {"speed": None})
    dodge = responses({**given, "switches": {"true-damage-dodge": "forbidden"}})["dodge"]
    assert dodge["depends_on"][0]["text"].endswith("Dodge: turns on a number that was not given.")
