import json

import pytest

from tutor.cli import main
from tutor.games import get_game


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("game", "clauses", "switches"), [("renshin", 93, 20), ("obsidian", 17, 8)]
)
def test_rules_prints_the_whole_reference_as_json(capsys, game, clauses, switches):
    readings = len(get_game(game).data("interpretations")["interpretation"])
    result = json.loads(printed(capsys, "rules", "--game", game, "--json"))
    assert (len(result["rules"]), len(result["interpretations"])) == (clauses, readings)
    assert all(rule["id"] and rule["section"] and rule["text"] for rule in result["rules"])
    assert len({each["switch"] for each in result["interpretations"]} - {None}) == switches
    assert [each["id"] for each in result["house_rules"]] == ["HR1"]


def test_rules_narrows_to_an_id_under_its_heading(capsys):
    text = printed(capsys, "rules", "RS-9.1")
    assert "Counter Phase\n  RS-9.1" in text
    assert "form-change-tie" in text
    assert "RS-5.6" not in text


def test_rules_refuses_an_id_that_the_game_lacks(capsys):
    assert main(["rules", "RS-9.55"]) == 2
    assert "no rule “RS-9.55”" in capsys.readouterr().err


def test_rules_says_when_nothing_matches(capsys):
    assert printed(capsys, "rules", "zzzzqq").startswith("Nothing in the Renshin Sclash reference")


def test_ask_takes_a_question_without_quotes(capsys):
    assert "Rulebook [RS-6.2]" in printed(capsys, "ask", "max", "fp")


def test_ask_treats_not_covered_as_an_answer_and_not_a_failure(capsys):
    assert json.loads(printed(capsys, "ask", "time limit?", "--json"))["answers"] == []
    assert printed(capsys, "ask", "").startswith("Not covered")


def test_ask_names_the_profile_and_what_it_chose(capsys, tmp_path):
    profile = tmp_path / "event.yaml"
    profile.write_text("format: 1\nname: Friday\nswitches: {renshin: {deck-out: lose}}\n")
    text = printed(capsys, "ask", "do i lose if i deck out", "--profile", str(profile))
    assert "This event sets deck-out to lose" in text
    assert "Profile: Friday" in text
