"""The judge's desk, without a browser."""

import re
from base64 import b64decode
from html import unescape
from pathlib import Path

import pytest
from ipywidgets import Widget

from tests.support.screen import visit_app
from tutor.files.event_rulings import EventRuling
from tutor.files.links import pack
from tutor.files.profile import Profile, parse_profile, read_profile
from tutor.games import all_games, get_game
from tutor.judge.weights import weights_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
SIGNED = Profile("Winter Cup", {"renshin": {"level-difference": "signed"}})
ODD = '<img src=x onerror=alert(1)> "A@2" > #1'
UPSET = {
    "attackers-1": {"level": 0, "attack": 50, "speed": 30, "stamina": 2},
    "defender-1": {"level": 4, "attack": 60, "defense": 40, "speed": 30, "stamina": 5},
}


@pytest.fixture(autouse=True)
def _close_widgets():
    yield
    Widget.close_all()


def desk(view="", game="renshin", profile=None):
    storage = visit_app(f"?page=judge#{profile.to_link()}").storage if profile else None
    return visit_app(f"?page=judge&game={game}&view={view}", storage=storage)


def enter(visitor, members):
    fields = {f"{id}-{key}": value for id, own in members.items() for key, value in own.items()}
    visitor.fill("change", **fields)


def call(visitor):
    said = re.search(r'<div class="said.*?</div>', visitor.html, re.S)[0]
    said = said.replace("</th>", ":").replace("</td>", ".")
    return " ".join(unescape(re.sub(r"<[^>]*>", "", said)).split())


def copied(visitor, button="copy-text", value=None):
    visitor.wait()
    visitor.click(button, value)
    return visitor.last("copy")[0]


def upload(visitor, field, path):
    to = visitor._message(f'name="{field}"', lambda pane: "upload" in pane["forms"])
    message = {"kind": "upload", "field": field, "name": path.name, "size": 1, **to}
    visitor.screen.receive(message, [path.read_bytes()])


def test_the_verdicts_diagram_is_downloaded():
    judge = desk()
    enter(judge, UPSET)
    judge.wait()
    judge.click("save-diagram", "svg")
    name, content = judge.last("download")
    assert name == "resolution-diagram.svg" and b"Dodge" in b64decode(content)


def test_the_headline_follows_the_typing_and_the_reasons_wait_for_a_pause():
    judge = desk()
    enter(judge, UPSET)
    assert call(judge).startswith("Block: defender loses 4 Stamina. Dodge: no damage.")
    assert "Every response" not in judge.text
    judge.wait()
    assert "Defense 40 is below Attack 50" in judge.text and "tutor-diagram" in judge.html
    assert "If level-difference were signed" in judge.text
    enter(judge, {"defender-1": {"defense": 50}})
    assert call(judge).startswith("Block: no damage. Dodge: no damage.")


def test_a_missing_number_is_asked_for_and_the_old_verdict_goes():
    judge = desk()
    enter(judge, UPSET)
    judge.wait()
    enter(judge, {"defender-1": {"speed": ""}})
    judge.wait()
    assert call(judge) == "Still needed. Defender: Speed."
    assert re.search(r'name="defender-1-speed"[^>]*class="needed"', judge.html)
    assert "Every response" not in judge.text and not judge.has("copy-text")


@pytest.mark.parametrize("typed", ["fast", "-1", "1.5", "99999", "nan"])
def test_a_bad_number_is_named_where_it_was_typed(typed):
    judge = desk()
    enter(judge, {**UPSET, "defender-1": {"speed": typed}})
    assert f"Defender: Speed cannot be “{typed}”" in call(judge)
    assert re.search(r'name="defender-1-speed"[^>]*aria-invalid', judge.html)


def test_removing_an_attacker_keeps_the_numbers_of_the_others():
    judge = desk()
    enter(judge, UPSET)
    judge.click("add", "attackers")
    judge.click("add", "attackers")
    assert 'data-add="attackers"' not in judge.html
    judge.click("remove", "attackers-3")
    enter(judge, {"attackers-2": {"level": 2, "attack": 45, "speed": 10, "stamina": 3}})
    judge.click("remove", "attackers-1")
    assert 'name="attackers-1-attack" value="45"' in judge.html and not judge.has("remove")
    assert call(judge).startswith("Block: defender loses 2 Stamina.")


def test_an_imported_card_fills_its_numbers_with_or_without_its_finisher():
    judge, game = desk(), get_game("renshin")
    numbers = {"level": 3, "attack": 40, "defense": 30, "speed": 20, "stamina": 4, "cost": 3}
    card = {"name": "Zebra Storm", "type": "Rider", "finisher": "Stampede: deal 70", **numbers}
    judge.app.visit.import_cards(game, [game.card_class.make(card)])
    for offer, line in [("0", "Attack 40, Speed 20, Stamina 4,"), ("1", "Attack 70, Speed 20")]:
        enter(judge, {"attackers-1": {"name": "storm ZEB"}, "defender-1": UPSET["defender-1"]})
        judge.click("offer", offer)
        assert f"Attacker 1: Level 3, {line}" in (text := copied(judge))
        assert ("Speed 20 + 30 = 50" in text) == (offer == "1")


def test_a_link_carries_its_profile_to_a_fresh_browser_and_leaves_that_browsers_own_alone():
    judge = desk(profile=SIGNED)
    enter(judge, UPSET)
    assert call(judge).startswith("Block: defender loses 1 Stamina.")
    assert "Profile: Winter Cup (level-difference: signed)" in copied(judge)
    other = visit_app("?page=judge#" + copied(judge, "copy-link").partition("#")[2])
    assert call(other) == call(judge) and "Winter Cup , from this link" in other.text
    assert "profile" not in other.storage
    other.click("own-profile")
    assert call(other).startswith("Block: defender loses 4 Stamina.")


def test_the_stored_clash_link_still_opens():
    link = (FIXTURES / "formats" / "clash-link-1.txt").read_text().strip()
    judge = visit_app(f"?page=judge&game=obsidian#{link}")
    assert call(judge).startswith("Block: defender loses 1 Stamina.") and "Winter Cup" in judge.text


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (pack("clash", {}, 2), "newer release"),
        (pack("clash", {"clash": {"game": "renshin"}})[:-6], "cut short"),
        (pack("clash", {"clash": {"game": "renshin", "defender": 3}}), "cannot be opened"),
    ],
)
def test_a_bad_link_says_so_and_gives_an_empty_form(link, words):
    judge = visit_app(f"?page=judge#{link}")
    assert words in judge.notice and call(judge).startswith("Type the numbers")


def test_a_look_at_another_tab_loses_nothing_and_a_new_call_clears_it():
    judge = desk()
    enter(judge, UPSET)
    before = call(judge)
    judge.follow("?page=judge&view=ask")
    judge.follow("?page=judge")
    assert call(judge) == before
    judge.click("clear")
    assert call(judge).startswith("Type the numbers") and "#" not in judge.address


@pytest.mark.parametrize(("game", "move"), [("renshin", "dodge"), ("obsidian", "decline")])
def test_play_goes_on_from_the_clash_and_survives_a_reload(game, move):
    judge = desk(game=game)
    judge.click("example")
    enter(judge, {"defender-1": {"name": ODD}})
    judge.wait()
    assert "<img src=x" not in judge.html and ODD in judge.text
    judge.click("play-on")
    assert move in judge.moves
    assert visit_app(judge.address).moves == judge.moves


def test_obsidian_has_its_own_form():
    judge = desk(game="obsidian")
    enter(judge, {"attacker-1": {"at": 4, "hp": 1}, "defender-1": {"at": 1, "hp": 4}})
    assert call(judge).startswith("Defend: defender goes to the Grave")
    assert "Timeline" not in judge.text


def test_an_answer_has_its_standing_place_ruling_and_profile():
    judge = desk("ask", "obsidian", Profile("Autumn Open", {"obsidian": {"defence-cost": "paid"}}))
    judge.fill("submit", q="do i have to pay to defend")
    assert "This event sets defence-cost to paid" in judge.text
    assert "O10" in judge.text
    text = copied(judge, value="0")
    assert "Interpretation [" in text and "See “" in text and "Profile: Autumn Open" in text
    assert "This event sets" in visit_app(judge.address, storage=judge.storage).text
    judge.fill("submit", q="What if AT equals HP?")
    assert "?scenario=obsidian/answers/tie" in judge.html


def test_picking_the_other_game_keeps_the_tab():
    judge = desk("deck")
    judge.fill("change", game="obsidian")
    assert "view=deck" in judge.address and "Check the deck" in judge.text


def test_new_games_and_the_editor_name_the_profile():
    storage = desk(profile=SIGNED).storage
    assert "Winter Cup" in visit_app("?page=play", storage=storage).text
    assert "Winter Cup" in visit_app("?page=editor", storage=storage).text


def test_the_rule_reference_is_searched_and_leads_to_interpretations_lessons_and_rulings():
    reader = visit_app("?page=rules&game=renshin")
    assert "Glossary" in reader.text and "view=timeline" in reader.html
    reader.fill("change", q="RS-15.2")
    assert all(words in reader.text for words in ("R12", "Lesson: ", "Ruling: "))
    assert 'id="rule-RS-1.1"' not in reader.html


def test_tournament_policy_is_not_covered():
    judge = desk("ask")
    judge.fill("submit", q="what is the penalty for arriving late")
    assert "Not covered" in judge.text and "?scenario=" not in judge.html


def test_a_profile_is_kept_and_shared_as_a_file_a_link_and_a_sheet():
    head = desk("profile")
    head.fill("change", **{"switch-level-difference": "signed"})
    assert "In force: Custom readings" in head.text
    head.fill("change", name="  Winter   Cup ")
    head.click("save")
    name, content = head.last("download")
    assert (name, parse_profile(b64decode(content).decode())) == ("winter-cup.yaml", SIGNED)
    assert read_profile(copied(head, "copy-link")) == SIGNED
    sheet = visit_app("?page=judge&view=sheet", storage=head.storage)
    assert sheet.text.count("Not the default.") == 1 and "A QR code" in sheet.html


def test_an_opened_profile_can_be_undone_and_a_broken_one_changes_nothing():
    judge = desk("profile", profile=SIGNED)
    judge.upload("cup.yaml", b"format: 1\nname: Cup\nswitches: {renshin: {round: thrice}}")
    assert "cup.yaml" in judge.notice and judge.app.visit.profile == SIGNED
    judge.fill("submit", link=f"https://club.example/?page=judge#{Profile('Spring').to_link()}")
    assert judge.app.visit.profile == Profile("Spring")
    judge.click("put-back")
    assert judge.app.visit.profile == SIGNED
    judge.click("reset")
    assert "profile" not in judge.storage


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_every_switch_shows_its_readings_and_a_board_that_tells_them_apart(game):
    panels = desk("profile", game.key).html.split('role="radiogroup"')[1:]
    for switch, panel in zip(weights_of(game).switches, panels, strict=True):
        assert re.findall(r'type="radio"[^>]* value="([^"]*)"', panel) == list(switch.options)
        assert ("view=deck" if switch.name == "most-realities" else "?scenario=") in panel


def test_a_deck_is_checked_against_an_uploaded_sheet_with_every_problem_at_once():
    judge = desk("deck")
    upload(judge, "list-file", FIXTURES / "cards" / "deck.txt")
    assert "Not legal" in judge.text and "Heron, Tidecaller x3" in judge.text
    upload(judge, "sheet", FIXTURES / "cards" / "cards.csv")
    assert "✓ Legal" in judge.text
    judge.fill("change", list="4 Heron\n1 Herron")
    text = copied(judge)
    assert text.count("Problem:") >= 4 and "Did you mean “Heron”" in text and "[RS-1.1" in text


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_the_example_deck_is_legal(game):
    judge = desk("deck", game.key)
    judge.click("example")
    assert "✓ Legal" in judge.text


def test_the_timeline_follows_the_form_and_the_profile():
    judge = desk("timeline")
    assert "It ends in the End Phase of your opponent's next turn." in judge.text
    judge.fill("change", duration="2", turn="theirs", went="first")
    assert "It ends in the End Phase of your next turn." in judge.text
    long_rounds = Profile("Long", {"renshin": {"round": "both-turns"}})
    assert "your opponent's second turn. [RS-15.2" in copied(desk("timeline", profile=long_rounds))


def test_the_verdict_says_that_a_named_cards_text_is_not_applied():
    judge = desk()
    enter(judge, UPSET)
    judge.wait()
    assert "Card text is not applied." not in judge.text
    enter(judge, {"attackers-1": {"name": "Otter Deluge"}})
    judge.wait()
    assert "Card text is not applied." in judge.text


def test_ticking_finisher_takes_the_cards_finisher_and_unticking_puts_its_attack_back():
    judge = desk()
    enter(judge, {"attackers-1": {"name": "Otter Deluge"}, "defender-1": UPSET["defender-1"]})
    judge.click("offer", "0")
    normal = get_game("renshin").demo_cards.find("Otter Deluge").attack
    for ticked, attack in (("yes", 80), ("", normal)):
        enter(judge, {"attackers-1": {"finisher": ticked}})
        assert f'name="attackers-1-attack" value="{attack}"' in judge.html
    enter(judge, {"attackers-1": {"attack": 55}})
    enter(judge, {"attackers-1": {"finisher": "yes"}})
    assert "left as they are" in judge.notice and "Attack 55" in copied(judge)


def test_a_clash_from_a_link_keeps_its_profile_across_a_look_at_another_tab():
    enter(sender := desk(profile=SIGNED), UPSET)
    judge = visit_app(sender.address)
    judge.follow("?page=judge&view=deck")
    judge.follow("?page=judge")
    assert call(judge) == call(sender) and "from this link" in judge.text


def test_a_kept_verdict_reopens_under_its_own_profile_and_says_what_the_event_overruled():
    ruling = EventRuling("Upsets", "An upset costs 1.", ("R29",))
    judge = desk(profile=Profile("Cup", rulings=(ruling,)))
    enter(judge, UPSET)
    judge.wait()
    assert "The event has overruled R29" in judge.text
    judge.fill("submit", **{"call-table": "7"})
    judge.app.visit.choose_profile(SIGNED)
    judge.follow("?page=judge&view=calls")
    judge.follow(unescape(re.search(r'href="([^"]*call=[^"]*)"', judge.html)[1]))
    assert "Block: defender loses 4 Stamina" in judge.text and "An upset costs 1." in judge.text
    judge.follow(unescape(re.search(r'href="([^"]*#clash[^"]*)"', judge.html)[1]))
    assert call(judge).startswith("Block: defender loses 4") and "An upset costs 1." in judge.text


def test_a_clash_told_in_words_is_one_tap_from_the_calculator():
    judge = desk("ask", "obsidian")
    judge.fill("submit", q="My 5 attack esper swings and he defends with 4 health. Who wins?")
    assert "Attacker: AT 5" in judge.text and "Not s" not in judge.text
    link = re.search(r'href="([^"]+)">Open in the calculator', judge.html)[1]
    assert "defender goes to the Grave" in visit_app(unescape(link)).text


def test_the_rule_search_points_to_the_other_game():
    assert "Look it up in Obsidian" in visit_app("?page=rules&game=renshin&q=OC-4.3").text
