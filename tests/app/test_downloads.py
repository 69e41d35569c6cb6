"""Each diagram in the app has a download under it, of what the page shows."""

from base64 import b64decode

import pytest

from tests.support.screen import visit_app


def saved(visitor):
    visitor.click("save-diagram", "svg")
    return b64decode(visitor.last("download")[1]).decode()


def test_a_lessons_download_holds_back_what_its_diagram_does(table_app):
    visitor = table_app("?scenario=obsidian/2-defend")
    assert visitor.html.count('data-save-diagram="pdf"') == visitor.html.count("tutor-diagram") == 2
    assert "find out" in saved(visitor) and "Grave" not in saved(visitor)


@pytest.mark.parametrize("game", ["renshin", "obsidian"])
def test_the_summary_offers_its_phases(game):
    assert ">Attack" in saved(visit_app(f"?page=rules&game={game}&view=summary"))
