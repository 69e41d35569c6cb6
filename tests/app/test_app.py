import pytest
from ipywidgets.widgets.widget import _instances

import tutor
from tests.support.screen import Visitor, visit_app
from tutor.app.pages import PAGES
from tutor.files.profile import Profile
from tutor.games import GAME_KEYS, get_game
from tutor.widgets import app
from tutor.widgets.screen import ScreenWidget


@pytest.mark.parametrize("game", GAME_KEYS)
def test_the_home_page_is_one_click_from_a_first_move(game):
    visitor = visit_app(f"?game={game}")
    first = visitor.app.visit.library.first(game)
    assert f'class="tutor-start" href="?scenario={first.id}"' in visitor.html
    visitor.follow(f"?scenario={first.id}")
    visitor.wait()
    assert visitor.moves
    visitor.screen.close()


@pytest.mark.parametrize("page", sorted(set(PAGES) - {"table"}))
@pytest.mark.parametrize("game", GAME_KEYS)
def test_every_page_opens_with_one_heading(table_app, page, game):
    visitor = table_app(f"?page={page}&game={game}")
    assert (visitor.notice, visitor.app.name, visitor.html.count("<h1")) == ("", page, 1)
    assert "Table <b>tests</b>" in visitor.text


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("?scenario=obsidian/2-defnd", "Did you mean “obsidian/2-defend”?"),
        ("?scenario=../tutorial", "There is no scenario"),
        ("?page=rulez", "Did you mean “rules”?"),
        ("?page=table", "There is no scenario"),
        ("?game=chess", "There is no game called “chess”."),
        ("?#position.1.AAAA", "damaged"),
        ("?page=play#position.99.AAAA", "newer release"),
    ],
)
def test_a_bad_address_gives_a_message_and_the_home_page(table_app, address, said):
    visitor = table_app(address)
    assert said in visitor.notice
    assert (visitor.app.name, visitor.address) == ("home", "?")


def test_the_game_picker_keeps_the_page_and_is_remembered(table_app):
    visitor = table_app("?page=rules")
    visitor.fill("change", game="obsidian")
    assert visitor.address == "?page=rules&game=obsidian"
    assert "Learn Obsidian" in table_app(storage=visitor.storage).text


def test_searching_the_rules_narrows_them(table_app):
    visitor = table_app("?page=rules&game=renshin")
    assert 'id="rule-RS-6.1"' in visitor.html
    visitor.fill("change", q="RS-9.10")
    assert 'id="rule-RS-9.10"' in visitor.html
    assert 'id="rule-RS-6.1"' not in visitor.html


def test_leaving_a_table_frees_its_widgets_and_panes(table_app):
    visitor = table_app(screen=ScreenWidget(owns_address=True).screen)
    before = len(_instances), len(visitor.screen.panes)
    visitor.follow("?scenario=obsidian/2-defend")
    visitor.follow("?")
    assert (len(_instances), len(visitor.screen.panes)) == before


def test_imported_cards_and_the_profile_survive_a_reload(table_app):
    game, visitor = get_game("obsidian"), table_app()
    card = game.card_class.make({"name": "Mine", "type": "Esper", "cost": 1, "at": 2, "hp": 3})
    profile = Profile("Finals", {"obsidian": {"winning-defender": "hand"}})
    visitor.app.visit.import_cards(game, [card])
    visitor.app.visit.choose_profile(profile)
    again = table_app(storage=visitor.storage).app.visit
    assert (again.catalog(game).find("mine"), again.profile) == (card, profile)
    assert again.catalog(game).find("Wisp").demo


def test_a_page_shows_alone_in_a_notebook_and_leaves_the_address_alone(monkeypatch):
    shown = []
    monkeypatch.setattr(app, "display", shown.append)
    app.show_page("rules", game="obsidian")
    visitor = Visitor(shown[0].screen, "lab/tree/notebook.ipynb?page=play")
    visitor.fill("change", q="gate")
    assert "The rules of Obsidian" in visitor.text
    assert "tutor-header" not in visitor.html
    assert not {"push", "replace", "title"} & {name for name, *_ in visitor.commands}
    with pytest.raises(tutor.TutorError, match="Did you mean “rules”"):
        app.show_page("rule")
