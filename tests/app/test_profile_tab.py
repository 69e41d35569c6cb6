"""An event's own rulings and bans, from the Profile tab to the sheet."""

from base64 import b64decode
from pathlib import Path
from random import Random

import pytest

from tests.support.screen import visit_app
from tutor.files.event_rulings import EventRuling
from tutor.files.profile import Profile, parse_profile, read_profile
from tutor.games import all_games
from tutor.judge.weights import weights_of

HARBOUR = read_profile(Path(__file__).parents[1] / "fixtures/formats/profile-rulings.yaml")
TAB = "?page=judge&game=renshin&view=profile"


def sent(profile):
    return visit_app(f"{TAB}#{profile.to_link()}")


def rule(visitor, **fields):
    visitor.fill("submit", **{f"ruling-{key}": value for key, value in fields.items()})


def test_rulings_and_bans_travel_with_the_link_the_file_and_the_sheet():
    head = visit_app(TAB)
    head.fill("change", name="Cup")
    head.click("add-ruling")
    rule(head, title="Speed", text="Once <b>only</b>.", overrules="R30", rules="rs-8.4")
    head.fill("change", banned="Sent  Home\r\n\r\nsent home\nHot Suop")
    assert "Did you mean “Hot Soup”?" in head.text
    ruling = EventRuling("Speed", "Once <b>only</b>.", ("R30", "RS-8.4"))
    expected = Profile("Cup", {}, (ruling,), ("Sent Home", "Hot Suop"))
    head.click("save")
    assert parse_profile(b64decode(head.last("download")[1]).decode()) == expected
    head.click("copy-link")
    assert read_profile(head.last("copy")[0]) == expected
    sheet = visit_app("?page=judge&view=sheet", storage=head.storage)
    assert "Once <b>only</b>. Overrules R30. On RS-8.4. Banned cards Sent Home;" in sheet.text


def test_a_ruling_is_edited_removed_and_put_back_and_a_bad_one_is_left_in_the_form():
    judge = sent(HARBOUR)
    judge.click("edit-ruling", "0")
    rule(judge, title="Time limit", text="50 minutes.", rules="R999")
    assert "no rule “R999”" in judge.notice and "ruling-title" in judge.html
    rule(judge, title="Time limit", text="50 minutes.")
    judge.click("remove-ruling", "1")
    assert [each.text for each in judge.app.visit.profile.rulings][:-1] == ["50 minutes."]
    judge.click("restore-ruling")
    assert HARBOUR.rulings[1] in judge.app.visit.profile.rulings


def test_a_changed_profile_gives_up_the_events_name_until_it_is_changed_back():
    judge = sent(HARBOUR)
    judge.fill("change", **{"switch-reach": "adjacent"})
    judge = visit_app(TAB, storage=judge.storage)
    assert "In force: Harbour Open (changed)" in judge.text
    judge.fill("change", **{"switch-reach": "any"})
    assert judge.app.visit.profile == HARBOUR


def test_a_name_typed_here_stays_until_the_profile_has_been_shared():
    head = visit_app(TAB)
    head.fill("change", name="Cup")
    head.fill("change", **{"switch-reach": "adjacent"})
    assert head.app.visit.profile.name == "Cup"
    head.click("copy-link")
    head.fill("change", banned="Kite")
    assert head.app.visit.profile.name == "Cup (changed)"


@pytest.mark.parametrize("view", ["profile", "sheet"])
def test_a_profile_too_big_for_a_qr_code_says_so_and_offers_its_file(view):
    big = Profile("Big", rulings=(EventRuling("Long", Random(1).randbytes(1900).hex()),))
    judge = visit_app(f"?page=judge&view={view}", storage=sent(big).storage)
    assert "too big for a QR code" in judge.text and "<img" not in judge.html
    judge.click("save")
    assert parse_profile(b64decode(judge.last("download")[1]).decode()) == big


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_the_stored_results_cover_every_option_and_order_the_tab_and_the_sheet(game):
    weights = weights_of(game)
    assert set(weights.effects) == {(s.name, o) for s in game.switches for o in s.options[1:]}
    for view in ("profile", "sheet"):
        text = visit_app(f"?page=judge&game={game.key}&view={view}").text
        places = [text.index(f"{switch.title} ") for switch in weights.switches[:3]]
        assert places == sorted(places)
        assert weights.method in text
