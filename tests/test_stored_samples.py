"""Samples of what is stored, where no other test has one. A sample is never edited."""

import json
from pathlib import Path

import pytest

import tutor
from tests.support.screen import visit_app
from tutor.files.tutorial import open_tutorial
from tutor.judge.dispute import dispute_from_data
from tutor.session.share import open_link, restore_history

FORMATS = Path(__file__).parent / "fixtures" / "formats"


def stored(name):
    return json.loads((FORMATS / name).read_text("utf-8"))


def reopened(game):
    """One position of the second edition, from its link and from its history."""
    sample = stored(f"gained-{game}.json")
    return open_link(sample["link"]), restore_history(sample["history"])


def test_a_rider_keeps_the_text_that_it_gained_and_a_boost_that_never_ends():
    written = tutor.load(FORMATS / "gained-renshin.yaml")
    written.follow("attack Brute > Scout")
    for session in (written, *reopened("renshin")):
        assert session.state == written.state
        assert "Vine Snare" in session.why_not("dodge")[0].text
        assert session.game.pieces(session.state, 0)[0]["attack"] == 50 + 10


def test_an_esper_keeps_them_too():
    written = tutor.load(FORMATS / "gained-obsidian.yaml")
    for session in (written, *reopened("obsidian")):
        assert session.state == written.state
        marks = session.game.playmat(session.state).halves[0].rows[0].spots[0].marks
        assert marks == ("+1 AT · for good", "immune · 2 turns")


def test_a_tutorial_includes_a_built_in_chapter():
    library = open_tutorial(FORMATS / "tutorial-include").library
    assert [chapter.id for chapter in library.chapters()] == ["obsidian/summoning"]


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("?page=editor&game=renshin", ["Brute", "Scout"]),
        ("?page=judge&view=profile", ["Harbour Open (changed)", "Time limit"]),
        ("?page=judge&view=deck", ["ana.txt", "not a text file", "(2 read), then in the 2"]),
        ("?page=judge&view=calls", ['value="Mina"']),
        ("?page=play&game=obsidian", ['name="preview" value="1" checked']),
        ("?page=create", ["First blow", 'data-undelete="2"']),
    ],
)
def test_each_page_opens_what_a_browser_has_kept(address, shown):
    visitor = visit_app(address, storage=stored("browser-storage.json"))
    assert visitor.notice == ""
    assert [each for each in shown if each not in visitor.html + visitor.text] == []


def test_a_browser_keeps_its_last_dispute_and_the_moves_of_its_tables():
    entries = {k: json.loads(text)["data"] for k, text in stored("browser-storage.json").items()}
    assert dispute_from_data(entries["editor.renshin.dispute"]).moves.endswith("block")
    depths = [restore_history(entries[name]).node.depth for name in entries["tables"]]
    assert len(depths) == 2 and all(depths)
