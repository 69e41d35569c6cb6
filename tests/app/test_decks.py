"""The deck builder and the print page, as a visitor uses them."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import tutor
from tests.support.screen import Visitor, visit_app
from tutor.app.print import paper
from tutor.engine.cards import Catalog
from tutor.files.deck_text import DeckText, copies_in
from tutor.games import GAME_KEYS, get_game
from tutor.widgets import Table

SAMPLE = (Path(__file__).parents[1] / "fixtures" / "formats" / "built-deck-1.json").read_text()
RENSHIN, OBSIDIAN = get_game("renshin"), get_game("obsidian")
HOSTILE = "<img src=x onerror=alert(1)></textarea>"


def mark(name, game=RENSHIN):
    return game.demo_cards.find(name).fingerprint


def pups(address="?page=decks&game=obsidian", **more):
    return visit_app(address, storage={"deck.obsidian.a1": SAMPLE, **more})


def rider(name, level, **more):
    numbers = {"attack": 10, "defense": 10, "speed": 10, "stamina": 1, "cost": 1}
    return RENSHIN.card_class.make(
        {"name": name, "type": "Rider", "level": level, **numbers, **more}
    )


def test_the_practice_deck_is_mended_a_card_at_a_time_and_then_played():
    visitor = visit_app("?page=decks&game=renshin&from=practice")
    for fault in ("and has 38", "4 copies of Kite", "no Maiden", "No Reality is neutral"):
        assert fault in visitor.text
    assert "Floe Glacier is Level 3" in visitor.text
    visitor.click("remove", mark("Kite"))
    for name in ("Floe", "Floe", "Floe", "Wren", "Open Field"):
        visitor.fill("change", search=name)
        visitor.click("add", mark(name))
    assert "This deck is legal" in visitor.text and "second look" not in visitor.text
    visitor.click("go", "play")
    choice = re.search(r'value="(\d+)" selected>A deck to mend', visitor.html)[1]
    visitor.fill("submit", **{"deck-0": choice, "bot": "gentle", "seat": "0", "defences": "5"})
    assert "keep" in visitor.moves and "Wren" in visitor.html


def test_quick_clicks_on_one_button_all_count():
    visitor = pups()
    for click in [visitor.aim("add", mark("Wisp", OBSIDIAN))] * 3:
        visitor.screen.receive(click)
    assert "3 Wisp" in visitor.html


def test_a_stored_deck_opens_and_a_deleted_one_comes_back():
    visitor = pups()
    assert "Legal" in visitor.text and "9 Cinder Pup" in visitor.html
    visitor.click("delete")
    assert "9 Cinder Pup" not in visitor.html
    assert visitor.screen.storage.names("deck.") == []
    visitor.click("undo")
    assert json.loads(visitor.screen.storage.text("deck.obsidian.a1")) == json.loads(SAMPLE)


def test_a_line_that_names_no_card_is_reported_and_survives_a_click():
    visitor = pups()
    visitor.fill("change", list="5 Ember Gate\n7x Wisp\n2 Unheard Of\nSideboard\n1 Rally")
    assert "Unheard Of" in visitor.text and "1 to mend" in visitor.text
    visitor.click("add", mark("Wisp", OBSIDIAN))
    visitor.click("add", mark("Wisp", OBSIDIAN))
    assert "9 Wisp" in visitor.html and "\n2 Unheard Of\n# Sideboard\n# 1 Rally" in visitor.html


def test_a_banned_card_keeps_a_deck_from_play():
    profile = json.dumps(
        {"format": 1, "data": {"format": 1, "name": "Cup", "banned": ["Cinder Pup"]}}
    )
    assert "Cinder Pup is banned" in pups(profile=profile).text
    visitor = pups("?page=play&game=obsidian&deck=a1", profile=profile)
    assert "Pups" not in visitor.text and "not legal" in visitor.notice


def test_a_file_opens_as_a_new_deck_however_it_was_saved():
    visitor = pups()
    visitor.upload("Tide.txt", "5 Granite Gate\r\n8 Reef Turtle\r\n".encode("utf-16"))
    assert "Legal" in visitor.text and len(visitor.screen.storage.names("deck.")) == 2


def test_any_cards_are_written_so_that_they_read_back():
    names = ("Kite", "3 Wishes", "Sideboard", "No #1 Fan", "Maiden", "Agent x2", "仮面", HOSTILE)
    cards = [*(rider(name, 1) for name in names), rider("Kite", 2), rider("Kite", 2, speed=20)]
    lists = DeckText(RENSHIN, Catalog(RENSHIN.card_class, cards, RENSHIN.demo_cards))
    copies = Counter(dict.fromkeys([*cards, RENSHIN.demo_cards.find("Kite")], 2))
    listed = lists.read(lists.write(copies))
    assert (listed.problems, copies_in(listed)) == ((), copies)


@pytest.mark.parametrize("page", ["decks", "print&deck=imported"])
def test_an_imported_card_is_offered_and_its_words_stay_text(page):
    visitor = visit_app("?page=learn&game=renshin")
    visitor.app.visit.import_cards(RENSHIN, [rider(HOSTILE, 1, passive=HOSTILE)])
    visitor.follow(f"?page={page}")
    assert "&lt;img src=x" in visitor.html and "<img src=x" not in visitor.html


def test_every_copy_is_printed_nine_to_a_page():
    visitor = pups("?page=print&game=obsidian&deck=a1")
    assert "14 cards of 63 × 88 mm, on 2 pages" in visitor.text
    visitor.fill("change", deck="pasted", list="2 Wisp\n1 Unheard Of")
    assert visitor.html.count('class="print-card ') == 2 and "Not printed. Line 2" in visitor.text


@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_place_on_the_mat_holds_a_card_and_overlaps_no_other(key):
    game = get_game(key)
    other_readings = {switch.name: switch.options[-1] for switch in game.switches}
    for chosen in ({}, other_readings):
        zones = paper.zones(game, game.read_switches(chosen))
        for at, a in enumerate(zones):
            assert 63 < a.width <= 520 - a.x and 88 < a.height <= 340 - a.y
            for b in zones[:at]:
                apart = a.x >= b.x + b.width or b.x >= a.x + a.width
                assert apart or abs(a.y - b.y) >= a.height


def test_a_lesson_alone_in_a_notebook_says_where_its_link_leads():
    table = Table(tutor.load("obsidian/real-cards/pack-some-walls"))
    visitor = Visitor(table.screen)
    visitor.follow("?page=decks&game=obsidian")
    assert "http://127.0.0.1:8866/?page=decks&game=obsidian" in visitor.notice
    table.close()
