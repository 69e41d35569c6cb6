import json

import pytest

import tutor
from tests.support.markup import CLASH, HOSTILE, Page, session
from tutor.engine.playmat import CardLine, Face, Stat, places
from tutor.games import GAME_KEYS, get_game
from tutor.views.art import art_classes
from tutor.views.board import board_html
from tutor.views.card import card_html, spot_html
from tutor.views.style import stylesheet


def board(s, you=0, **options):
    return Page(board_html(s.game, s.game.view(s.state, you), bottom=you, you=you, **options))


def key_of(s, name):
    found = places(s.game.playmat(s.state)).items()
    return next(key for key, at in found if getattr(at, "face", None) and at.face.name == name)


def test_a_card_is_named_in_full_for_a_screen_reader():
    labels = board(session(CLASH, "attack Brute > Scout")).all("button", "aria-label")
    (scout,) = [label for label in labels if "Scout" in label]
    for fact in ("Lane 3", "Level 1", "Attack 30", "Defense 20", "Stamina 2 of 3", "target"):
        assert fact in scout
    assert any("attacker" in label and "on top of Pup" in label for label in labels)
    assert "Shield 3: lost" in labels


def test_the_board_shows_your_hand_and_only_counts_theirs():
    page = board(session(CLASH))
    assert "Ranger" in page.text and "1 card" in page.text
    assert "Secret" not in page.text + " ".join(page.all("button", "aria-label"))


def test_the_bottom_player_is_drawn_last():
    s = session(CLASH)
    assert board(s, 0).text.index("Brute") < board(s, 0).text.index("Scout")
    assert board(s, 1).text.index("Scout") < board(s, 1).text.index("Brute")


def test_only_the_selected_card_is_pressed_and_only_the_lit_one_is_lit():
    s = session(CLASH)
    scout, brute = key_of(s, "Scout"), key_of(s, "Brute")
    buttons = [
        attrs for tag, attrs in board(s, selected=scout, lit=[brute]).tags if tag == "button"
    ]
    assert [each["data-spot"] for each in buttons if "aria-pressed" in each] == [scout]
    assert [each["data-spot"] for each in buttons if "lit" in each["class"].split()] == [brute]


def test_a_publishers_picture_is_used_for_its_card_alone():
    assert board(session(CLASH), art={"Scout": "art/1.png"}).all("img", "src") == ["art/1.png"]


def test_a_name_that_looks_like_markup_stays_text():
    s = session(CLASH.replace("Ranger", json.dumps(HOSTILE)))
    for page in (board(s), Page(spot_html(s.game, s.state, key_of(s, HOSTILE)))):
        assert HOSTILE in page.text and not page.has("img")


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_button_on_the_board_opens_in_full(key):
    s = tutor.new_game(key, seed=1)
    keys = board(s).all("button", "data-spot")
    assert len(keys) == len(set(keys)) > 10
    assert all(spot_html(s.game, s.game.view(s.state, 0), each) for each in keys)
    assert spot_html(s.game, s.state, "nowhere") == ""


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_demo_card_has_art_of_its_own_symbol(key):
    game = get_game(key)
    drawn = {art_classes(game.face(card)).split()[0] for card in game.demo_cards}
    assert "s-plain" not in drawn
    assert all(f".tutor .{each}{{" in stylesheet() for each in drawn)


def test_a_card_in_full_gives_each_sum_and_owns_up_to_text_that_is_not_automated():
    attack = Stat("Attack", "ATK", 40, 30, (("Whetstone", 20), ("Fog", -10)))
    lines = (CardLine("Text", "Sing a song.", automated=False),)
    page = Page(card_html(Face("Bard", "Rider", "Music", stats=(attack,), lines=lines, demo=True)))
    assert "Printed 30 Whetstone +20 Fog −10 Now 40" in page.text
    assert "Sing a song. not automated" in page.text and "Demo card" in page.text
    assert "Attack 40 (up from 30)" in page.all("span", "aria-label")[0]
