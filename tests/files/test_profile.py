from pathlib import Path

import pytest

from tutor import TutorError
from tutor.files.profile import Profile, parse_profile, read_profile
from tutor.games import get_game

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
CUP = Profile(
    "Spring Cup", {"renshin": {"level-difference": "signed"}, "obsidian": {"summons": "one"}}
)


def test_a_profile_survives_a_file_and_a_link():
    assert parse_profile(CUP.to_yaml()) == CUP
    assert read_profile(f"http://localhost:8866/?page=judge#{CUP.to_link()}") == CUP


def test_the_stored_samples_still_open():
    assert read_profile(FORMATS / "profile-1.yaml") == CUP
    assert read_profile((FORMATS / "profile-link-1.txt").read_text()) == CUP


def test_switches_that_it_leaves_out_keep_their_default():
    switches = CUP.switches_for(get_game("obsidian"))
    assert (switches["summons"], switches["defence-cost"]) == ("one", "free")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format: 1", "format: 9", "p.yaml:1: .*Upgrade"),
        ("renshin", "renshn", "p.yaml:4: .*Did you mean “renshin”"),
        ("signed", "singed", "p.yaml:5: .*Did you mean “signed”"),
        ("summons", "reach", "p.yaml:7: Unknown key “reach”"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, words):
    with pytest.raises(TutorError, match=words):
        parse_profile(CUP.to_yaml().replace(old, new), "p.yaml")


def test_rulings_and_bans_survive_a_file_and_a_link():
    profile = read_profile(FORMATS / "profile-rulings.yaml")
    assert [ruling.title for ruling in profile.rulings_for(get_game("obsidian"))] == [
        "Time limit",
        "Hot Soup",
    ]
    assert [rule for rule, _ in profile.overruling(["RS-8.4", "R29", "R30"])] == ["R30"]
    assert profile.banned == ("Sent Home",)
    assert parse_profile(profile.to_yaml()) == read_profile(profile.to_link()) == profile


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[R30]", "[R300]", "p.yaml:10: There is no rule “R300”"),
        ("title: Time limit", "title: ' '", "p.yaml:6: This ruling has no title"),
        ("cards:", "card:", "p.yaml:13: .*Did you mean “cards”"),
    ],
)
def test_a_fault_in_a_ruling_is_named_with_its_line(old, new, words):
    with pytest.raises(TutorError, match=words):
        parse_profile((FORMATS / "profile-rulings.yaml").read_text().replace(old, new), "p.yaml")
