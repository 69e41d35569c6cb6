"""The course map: chapters, puzzles and rulings, with the learner's stars."""

from __future__ import annotations

import re

from tutor.app.kit.pane import Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.wording import plural
from tutor.files.content import NOTEBOOKS
from tutor.files.library import Chapter
from tutor.learn.progress import FILE_NAME, parse_progress


def _notebooks(visit: Visit) -> dict[str, str]:
    """The guided notebook for each chapter's id. They follow the built-in course only."""
    if visit.tutorial.folder is not None or not visit.screen.owns_address:
        return {}
    names = (re.fullmatch(r"(\w+)-\d+-(.+)", file.stem) for file in NOTEBOOKS.glob("*.ipynb"))
    return {f"{name[1]}/{name[2]}": f"notebooks/{name[0]}" for name in names if name}


def open_page(visit: Visit, pane: Pane) -> None:
    learner, notebooks = visit.learner, _notebooks(visit)

    def notebook(chapter: Chapter) -> str:
        return notebooks.get(chapter.id, "")

    def draw() -> None:
        course = learner.course()
        page = render(
            "learn/learn.html",
            game=visit.game,
            course=course,
            notebook=notebook,
            kept=learner.is_kept,
        )
        pane.show(page)

    def take_file(file: Upload) -> None:
        before = learner.progress
        after = before.merged(parse_progress(file.content, file.name))
        learner.save(after)
        draw()
        gained = sum(after.stars.values()) - sum(before.stars.values())
        visit.screen.tell(f"Progress merged: {plural(gained, 'new star')}.")

    pane.on(
        "save-progress", lambda _: visit.browser.download(FILE_NAME, learner.progress.to_file())
    )
    pane.on_upload(take_file)
    draw()
