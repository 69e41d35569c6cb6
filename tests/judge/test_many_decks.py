"""An event's lists, at the command line and in the Deck tab."""

import csv
import io
import json
from base64 import b64decode

import pytest

from tests.support.screen import visit_app
from tutor.cli import main
from tutor.files.deck_list import parse_deck_list, write_deck_list
from tutor.files.profile import Profile
from tutor.games import get_game
from tutor.judge.deck import check_deck

GAME = get_game("renshin")
FIRE, ICE = (write_deck_list(GAME, deck) for deck in GAME.starter_decks[:2])
SPARK = GAME.demo_cards.find("Cinder Spark")
CUP = Profile("Cup", banned=("cinder spark",))
TAB = "?page=judge&game=renshin&view=deck"


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.mark.parametrize("ban", ["CINDER  spark", SPARK.number, "Cinder Spark (L0)"])
def test_a_card_is_banned_by_name_or_by_number(ban):
    (problem,) = check_deck(GAME, parse_deck_list(GAME, FIRE), banned=[ban]).problems
    assert problem.message == "Cinder Spark is banned at this event."
    assert "Cinder Spark" in FIRE.splitlines()[problem.line - 1]


def test_a_ban_takes_no_card_with_a_longer_name_and_owns_up_to_a_guess():
    found = check_deck(
        GAME, parse_deck_list(GAME, "1 Kite Gale\n1 Hot Suop"), None, ["Kite", "Hot Soup"]
    )
    (ban,) = (each.message for each in found.problems if "banned" in each.message)
    assert ban.startswith("Hot Soup is banned at this event. This rests on a guess")


def test_a_folder_gives_one_summary_and_a_bad_file_stops_nothing(tmp_path, capsys):
    files = {"=ann.txt": FIRE, "bo.txt": ICE, "empty.txt": "", ".DS_Store": "x"}
    for name, text in {**files, "cup.yaml": CUP.to_yaml()}.items():
        (tmp_path / name).write_text(text)
    more = ["--profile", str(tmp_path / "cup.yaml"), "--csv", str(tmp_path / "all.csv")]
    assert main(["deck", str(tmp_path), "--json", *more]) == 1
    decks = json.loads(capsys.readouterr().out)["decks"]
    assert [(each["legal"], each["read"]) for each in decks] == [
        (False, True),
        (True, True),
        (False, False),
    ]
    rows = rows_of((tmp_path / "all.csv").read_bytes())
    assert [row["Result"] for row in rows] == ["not legal", "legal", "not read"]
    assert main(["deck", str(tmp_path / "bo.txt"), str(tmp_path / "=ann.txt")]) == 0
    assert "2 lists: 2 legal" in capsys.readouterr().out
    assert main(["deck", str(tmp_path / "bo.txt"), str(tmp_path / "gone.txt")]) == 2


def test_the_tab_sums_up_several_files_and_keeps_them_when_it_is_left():
    judge = visit_app(f"?page=judge#{CUP.to_link()}")
    judge.follow(TAB)
    for name, text in (("=deck.txt", FIRE), ("=deck.txt", ICE), ("=deck.txt", ICE)):
        judge.upload(name, text.encode(), field="list-file")
    judge = visit_app(TAB, storage=judge.storage)
    assert "2 lists: 1 legal, 1 not legal" in judge.text
    judge.click("save-summary")
    rows = rows_of(b64decode(judge.last("download")[1]))
    assert [row["File"] for row in rows] == ["'=deck.txt", "'=deck.txt (2)"]
    assert "Cinder Spark is banned" in rows[0]["Problems"]


def test_the_tab_keeps_its_list_and_its_sheet():
    judge = visit_app(TAB)
    judge.upload("mine.csv", b"Name,Type,Cost\nRope,Utility,1\n", field="sheet")
    judge.fill("change", list="3 Rope")
    judge.follow("?page=judge&view=profile")
    judge.follow(TAB)
    for seen in (judge, visit_app(TAB, storage=judge.storage)):
        assert "3 Rope" in seen.text and "mine.csv" in seen.text
        assert "No card is called" not in seen.text
