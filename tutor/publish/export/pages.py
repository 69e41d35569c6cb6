"""The pages other than tables, drawn ahead for each game."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from tutor.app.pages import PAGES, SECTIONS
from tutor.engine.reference import reference_of
from tutor.files.tutorial import Tutorial
from tutor.games import Game
from tutor.judge.bank import bank_of
from tutor.publish.export.ahead import Sitting
from tutor.publish.export.fragments import Files
from tutor.views.templating import templates_of

_WHOLE = {
    "home": {},
    "learn": {"page": "learn"},
    "rules": {"page": "rules"},
    "summary": {"page": "rules", "view": "summary"},
}


def render(template: str, /, **values: object) -> Markup:
    return Markup(templates_of("tutor.publish.export").get_template(template).render(values))


class Pages:
    def __init__(self, tutorial: Tutorial, files: Files) -> None:
        self._tutorial, self._files = tutorial, files
        # The stylesheets that they ask for.
        self.styles: dict[str, Callable[[], str]] = {}

    def of_game(self, game: Game) -> dict[str, str]:
        """The path of each page's data. A tool has only the frame of its section."""
        tutorial, key = self._tutorial, game.key
        pages = {name: Sitting(tutorial, True, game=key, **query) for name, query in _WHOLE.items()}
        pages["learn-unkept"] = Sitting(tutorial, False, game=key, page="learn")
        for sitting in pages.values():
            self.styles |= sitting.screen.styles
        for section in SECTIONS:
            waiting = render("tool.html", title=PAGES[section].title, game=game)
            pages[f"{section}-frame"] = self._framed(game, section, waiting)
        switches = reference_of(game).switches
        found = render(
            "answers.html", tutorial=tutorial, game=game, answers=bank_of(game), switches=switches
        )
        pages["answers"] = self._framed(game, "judge", found)
        return {
            name: self._files.add_data({**each.page(), "fragments": each.fragments.take()})
            for name, each in pages.items()
        }

    def _framed(self, game: Game, section: str, body: Markup) -> Sitting:
        sitting = Sitting(self._tutorial, game=game.key, page=section)
        app = sitting.app
        app.page.close()
        app.page = app.screen.root.child()
        app.page.show(body)
        app.page.on_change(lambda _: None)
        app.show_frame()
        return sitting
