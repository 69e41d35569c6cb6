"""A tutorial folder that adds to the built-in course."""

import shutil
from pathlib import Path

import pytest

from tests.support.screen import visit_app
from tutor import TutorError
from tutor.cli import main
from tutor.files.library import built_in
from tutor.files.tutorial import open_tutorial
from tutor.games import get_game

SHOP = Path(__file__).parents[1] / "fixtures" / "formats" / "tutorial-1"
OWN, BUILT_IN = "obsidian/hold-the-gate", "obsidian/summoning/pay-the-price"


@pytest.fixture
def including(tmp_path):
    def folder(what):
        shop = shutil.copytree(SHOP, tmp_path / "shop", dirs_exist_ok=True)
        with (shop / "tutorial.yaml").open("a") as manifest:
            manifest.write(f"include: {what}\n")
        return shop

    return folder


def ids(library, game=None):
    return [entry.id for entry in library.entries(game)]


def test_a_folder_that_does_not_ask_has_only_its_own():
    assert ids(open_tutorial(SHOP).library) == [OWN]


def test_all_adds_every_scenario_of_its_games_after_its_own(including):
    library = open_tutorial(including("all")).library
    assert ids(library) == [OWN, *ids(built_in(), "obsidian")]
    assert library.after(OWN) is built_in().first("obsidian")
    assert built_in().first("renshin").id not in library


@pytest.mark.parametrize("name", ["summoning", "[Obsidian/Summoning/]"])
def test_a_chapter_is_included_alone(including, name):
    library = open_tutorial(including(name)).library
    assert [chapter.id for chapter in library.chapters()] == ["obsidian", "obsidian/summoning"]
    assert BUILT_IN in library and "obsidian/defending/let-one-through" not in library


def test_a_misspelt_chapter_is_named_with_its_line(including):
    with pytest.raises(TutorError, match=r"tutorial\.yaml:4.*“obsidian/sumoning”.*summoning"):
        open_tutorial(including("[obsidian/sumoning]"))


def test_a_shops_cards_and_readings_leave_our_lessons_as_they_are(including):
    shop = including("all")
    (shop / "profile.yaml").write_text("format: 1\nname: A\nswitches: {obsidian: {summons: one}}")
    (shop / "cards" / "obsidian.csv").write_text("name,cost,at,hp\nThunder Ram,9,1,1\n")
    assert open_tutorial(shop).library.get(BUILT_IN).state == built_in().get(BUILT_IN).state


def test_a_shops_scenario_takes_the_place_of_ours_with_the_same_id(including):
    shop = including("all")
    (shop / "scenarios" / "obsidian" / "summoning").mkdir()
    shutil.copy(shop / "scenarios" / f"{OWN}.yaml", shop / "scenarios" / f"{BUILT_IN}.yaml")
    library = open_tutorial(shop).library
    assert ids(library).count(BUILT_IN) == 1
    assert library.get(BUILT_IN).title == library.get(OWN).title


def test_a_new_folder_has_the_course_and_shows_its_own_cards_at_home(tmp_path):
    shop = tmp_path / "shop"
    assert main(["new", str(shop), "--game", "obsidian"]) == 0
    visitor = visit_app(folder=shop)
    game = get_game("obsidian")
    own = [card.name for card in open_tutorial(shop).sheet(game).cards]
    assert own[0] in visitor.text
    assert [card.name for card in game.demo_cards if card.name in visitor.text] == []
    visitor.follow(f"?scenario={BUILT_IN}")
    assert visitor.moves and not visitor.notice
