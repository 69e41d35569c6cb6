import io
import json
from base64 import b64decode
from html import unescape
from pathlib import Path

import pytest
from ipywidgets import Widget
from PIL import Image

from tests.support.authoring import choose_goal, download, go, lessons_of, new_lesson, play, reload
from tests.support.editor import AWKWARD, MESSY_SHEET, add, goals, put, set_field
from tests.support.screen import visit_app
from tutor.files.sheets import parse_sheet
from tutor.games import get_game
from tutor.learn.authoring.naming import as_text
from tutor.views.html import inline_markdown

STORED = Path(__file__).parents[1] / "fixtures" / "formats" / "drafts-1.json"
HEADER = "Name,Type,Level,Attack,Defense,Speed,Cost,Stamina\n"


@pytest.fixture(autouse=True)
def _close_widgets():
    yield
    Widget.close_all()


@pytest.fixture
def author():
    """Someone who comes back to a checked lesson on their own cards."""
    return visit_app("?page=create", storage=json.loads(STORED.read_text("utf-8")))


def test_a_sheet_reports_every_problem_and_its_good_cards_survive_a_reload():
    owner = visit_app("?page=cards")
    owner.upload("set.csv", MESSY_SHEET)
    for words in ("2 cards read", "Row 6, column ATK", "Row 6, column HP", "Sings a sea shanty"):
        assert words in owner.text
    owner = reload(owner)
    assert "1 card with text that is not automated" in owner.text
    assert AWKWARD in owner.text
    assert "<img src=x" not in owner.html
    owner.click("export", "xlsx")
    renshin = get_game("renshin")
    exported = parse_sheet(renshin, b64decode(owner.last("download")[1]))
    assert exported.cards == parse_sheet(renshin, MESSY_SHEET).cards


def test_a_second_sheet_adds_to_the_first_and_a_bad_file_changes_nothing():
    owner = visit_app("?page=cards")
    owner.fill("submit", pasted=HEADER + "Ada,Rider,1,10,10,10,1,1\nBo,Rider,1,10,10,10,1,1")
    owner.fill("submit", pasted=HEADER + "ada,Rider,1,70,10,10,1,1")
    owner.upload("photo.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "Nothing was read" in owner.text
    owner.click("forget")
    owner.click("confirm")
    owner.click("unimport")
    kept = reload(owner).app.visit.imported_cards()
    assert [(card.name, card.attack) for card in kept] == [("ada", 70), ("Bo", 10)]


@pytest.mark.parametrize("game", ["renshin", "obsidian"])
def test_the_template_reads_back_without_a_problem(game):
    owner = visit_app(f"?page=cards&game={game}")
    owner.click("template", "csv")
    name, content = owner.last("download")
    owner.upload(name, b64decode(content))
    assert "No problems" in owner.text


def test_the_gallery_of_five_thousand_cards_draws_a_page_at_a_time():
    owner = visit_app("?page=cards")
    rows = "".join(f"Card {n:04},Rider,1,10,10,10,1,1\n" for n in range(5000))
    owner.upload("big.csv", (HEADER + rows).encode())
    owner.click("leaf", "1")
    assert "Cards 13 to 24 of 5,000" in owner.text
    assert len(owner.html) < 60_000
    owner.fill("change", search="CARD 4999")
    assert "Cards 1 to 1 of 1" in owner.text


def test_a_lesson_on_imported_cards_keeps_its_reply_and_caption(tmp_path):
    author = new_lesson()
    author.upload("set.csv", MESSY_SHEET)
    author.click("step", "board")
    for spot, name in (("lane-0-3", "onerror"), ("lane-1-3", "Dock Hand")):
        author.click("spot", spot)
        author.fill("submit", search=name)
    play(author, "attack @3 > @3", "counter")
    author = reload(author)
    go(author, "words")
    set_field(author, "title", "First blow")
    set_field(author, "caption-0", "Attack 50 beats Attack 20.")
    choose_goal(author, "Get Dock Hand out of play.")
    assert "Par is 1" in author.text
    assert f"Keep {AWKWARD} in play until the turn ends." not in goals(author)
    go(author, "preview")
    author.press(next(move for move in author.moves if move.startswith("attack")))
    author.wait()
    assert "Goal met" in author.text
    assert "Attack 50 beats Attack 20." in author.text
    (lesson,) = lessons_of(download(author, tmp_path))
    assert [str(step.move) for step in lesson.replies] == ["counter"]
    assert "cards" not in lesson.to_data()


def test_the_opponents_first_moves_become_the_opening_of_a_lesson_in_defence(tmp_path):
    author = new_lesson("obsidian")
    author.click("step", "board")
    set_field(author, "turn", "opponent")
    author.click("spot", "p1-gate-1")
    put(author, "opponent:Esper 1", "Cinder Pup")
    add(author, "you:Gates, hand, sacrifices", "you/hand", "Reef Turtle")
    set_field(author, "you/sacrifices/ready", 2)
    play(author, "attack @1 > @2", "defend with Reef Turtle")
    choose_goal(author, "Keep 5 gates standing through the attack.")
    assert "Win the game." not in goals(author)
    (lesson,) = lessons_of(download(author, tmp_path))
    assert (len(lesson.opening), lesson.par) == (1, 1)


def test_a_roundabout_solution_is_offered_the_shorter_one(author):
    go(author, "board")
    set_field(author, "phase", "jingle")
    go(author, "solution")
    assert "can no longer be played" in author.text
    play(author, "move @3 > @2", "next", "attack @2 > @3", "block")
    choose_goal(author, "Get Dock Hand out of play.")
    assert "takes 2 moves, and 1 can do it" in author.text
    author.click("shorter")
    author.click("check")
    assert "Par is 1" in author.text


def test_a_changed_card_reaches_the_draft_which_is_then_left_out_with_the_reason(author):
    assert "ready" in author.text
    author.follow("?page=cards")
    author.fill("submit", pasted=HEADER + "Dock Hand,Rider,1,20,20,10,1,9")
    author.follow("?page=create")
    assert "not checked" in author.text
    author.click("download")
    assert "“First blow” is left out." in author.text
    assert "download" not in [name for name, *_ in author.commands]


def test_the_folder_has_the_title_the_logo_and_the_order(author, tmp_path):
    logo = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(logo, "PNG")
    author.upload("sign.png", logo.getvalue())
    set_field(author, "title", "../Corner: Shop")
    author.click("duplicate", "1")
    author.click("earlier", "2")
    author.click("delete", "1")
    author.click("confirm")
    author.click("undelete", "1")
    tutorial = download(reload(author), tmp_path)
    assert (tutorial.title, bool(tutorial.logo)) == ("../Corner: Shop", True)
    assert [each.title for each in lessons_of(tutorial)] == ["First blow (copy)", "First blow"]
    assert [each.name for each in tmp_path.iterdir()] == ["corner-shop"]


def test_a_damaged_draft_is_set_aside_and_a_newer_one_is_left_alone(author):
    damaged, newer = author.storage["lesson.1"][:90], '{"format": 2, "data": {}}'
    storage = {**author.storage, "lesson.2": newer, "lesson.3": damaged}
    author = visit_app("?page=create", storage=storage)
    assert "First blow" in author.text
    author.click("new")
    assert author.storage["lesson.2"] == newer
    assert damaged in author.storage.values()


@pytest.mark.parametrize("name", [AWKWARD, "*A* _b_ `c` [d](e)", "R&amp;D \\* <a@b.c> <ab:c>\\"])
def test_a_name_in_a_goal_reads_exactly(name):
    assert unescape(str(inline_markdown(as_text(name) + "."))) == name + "."
