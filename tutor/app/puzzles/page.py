"""The puzzle trainer. `&theme=` narrows it to one theme, and lists that theme's puzzles."""

from __future__ import annotations

from datetime import date

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.files.mined import HARDEST, themes_of
from tutor.learn.trainer import OWN, of_the_day


def open_page(visit: Visit, pane: Pane) -> None:
    game, trainer = visit.game, visit.learner.trainer(visit.game)
    titles = {OWN: f"From {visit.tutorial.title}"}
    titles |= {key: theme.title for key, theme in themes_of(game).items()}
    titles = {key: title for key, title in titles.items() if trainer.on(key)}
    theme = wanted if (wanted := visit.query.get("theme", "")) in titles else ""
    if wanted and not theme:
        visit.screen.tell(f"No puzzle has the theme “{wanted[:80]}”, so these are all of them.")
    # The steps and the banner are those of the course map.
    visit.use_style("learn")
    page = render(
        "puzzles/trainer.html",
        game=game,
        trainer=trainer,
        titles=titles,
        theme=theme,
        following=trainer.next(theme),
        daily=of_the_day(trainer.own or trainer.puzzles, date.today()),
        stars=visit.learner.progress.stars,
        hardest=HARDEST,
        kept=visit.learner.is_kept,
    )
    pane.show(page)
