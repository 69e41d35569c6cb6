"""The visitor's tutorial; with `&draft=N&step=NAME`, one of its lessons in the making."""

from __future__ import annotations

from tutor.app.create.drafts import Drafts
from tutor.app.create.overview import Overview
from tutor.app.create.wizard import Wizard
from tutor.app.kit.pane import Pane
from tutor.app.visit import Visit


def open_page(visit: Visit, pane: Pane) -> None:
    drafts = Drafts(visit)
    number = visit.query.get("draft", "")
    if number and (draft := drafts.load(number)):
        Wizard(visit, pane, drafts, number, draft, visit.query.get("step", ""))
        return
    if number and not visit.screen.notice.html:
        if number in drafts.deleted():
            visit.screen.warn("That draft is deleted. You can bring it back here.")
        else:
            visit.screen.warn("This browser has no such draft. Drafts stay where they were made.")
    Overview(visit, pane, drafts)
