"""The list of drafts, the tutorial's title and logo, and the download."""

from __future__ import annotations

from typing import NamedTuple

from tutor.app.create.drafts import Drafts
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.files.board_draft import BoardDraft
from tutor.files.pictures import file_stem
from tutor.files.tutorial import LONGEST_TITLE
from tutor.files.tutorial_writer import Part, tutorial_files, zip_bytes
from tutor.learn.authoring.draft import LessonDraft
from tutor.learn.authoring.proof import mark_of, prove

UNTITLED = "My tutorial"


class Standing(NamedTuple):
    """How far a draft has come: the step to open it at, and what it still lacks."""

    step: str
    lacks: str = ""


class Overview:
    def __init__(self, visit: Visit, pane: Pane, drafts: Drafts) -> None:
        self.visit, self.pane, self.drafts = visit, pane, drafts
        self.deleted: LessonDraft | None = None
        self.result, self.commands = pane.child(), pane.child()
        pane.on("new", self._new)
        pane.on("earlier", self._move_up)
        pane.on("duplicate", self._duplicate)
        pane.on("delete", self._delete)
        pane.on("undelete", self._undelete)
        pane.on("no-logo", self._remove_logo)
        pane.on("download", self._download)
        pane.on_change(self._retitle)
        pane.on_upload(self._set_logo)
        self.draw()

    @property
    def title(self) -> str:
        return " ".join(self.drafts.cover().title.split())[:LONGEST_TITLE] or UNTITLED

    @property
    def folder(self) -> str:
        return file_stem(self.title)[:60].strip("-") or "tutorial"

    def standing(self, draft: LessonDraft) -> Standing:
        try:
            recording = self.drafts.recording(draft)
        except TutorError:
            return Standing("board", "the board is impossible")
        if recording.broken:
            return Standing("solution", "the solution has broken")
        if not recording.own_moves:
            return Standing("solution" if draft.board.cards else "board", "no solution yet")
        if not draft.goal:
            return Standing("goal" if draft.title else "words", "no goal yet")
        try:
            proved = mark_of(recording.finished()) == draft.proved
        except TutorError:
            proved = False
        return Standing("preview") if proved else Standing("goal", "not checked")

    def draw(self) -> None:
        rows = [(n, draft, self.standing(draft)) for n, draft in self.drafts.all().items()]
        self._draw_commands()
        self.pane.show(
            render(
                "create/overview.html",
                page=self,
                rows=rows,
                cover=self.drafts.cover(),
                game=self.visit.game,
                cards=len(self.visit.imported_cards()),
                longest=LONGEST_TITLE,
                untitled=UNTITLED,
            )
        )

    def _draw_commands(self) -> None:
        self.commands.show(render("create/commands.html", folder=self.folder))

    def _new(self, _: str) -> None:
        game = self.visit.game
        draft = LessonDraft(BoardDraft.empty(game), left_out=list(game.minor_verbs))
        step = "board" if self.visit.imported_cards() or self.drafts.all() else "cards"
        self.visit.navigate(page="create", draft=self.drafts.add(draft), step=step)

    def _move_up(self, number: str) -> None:
        order = list(self.drafts.all())
        if number in order[1:]:
            at = order.index(number)
            order[at - 1 : at + 1] = number, order[at - 1]
            self.drafts.change_cover(order=order)
        self.draw()

    def _duplicate(self, number: str) -> None:
        if draft := self.drafts.load(number):
            draft.title = f"{draft.name} (copy)"
            self.drafts.add(draft)
        self.draw()

    def _delete(self, number: str) -> None:
        self.deleted = self.drafts.load(number)
        self.drafts.remove(number)
        self.draw()

    def _undelete(self, _: str) -> None:
        if self.deleted:
            self.drafts.add(self.deleted)
        self.deleted = None
        self.draw()

    def _retitle(self, form: Form) -> None:
        self.drafts.change_cover(title=form.get("title"))
        self._draw_commands()

    def _set_logo(self, file: Upload) -> None:
        self.drafts.set_logo(file.content, file.name)
        self.draw()

    def _remove_logo(self, _: str) -> None:
        self.drafts.change_cover(logo="")
        self.draw()

    def _checked_text(self, number: str, draft: LessonDraft) -> str:
        scenario = self.drafts.recording(draft).finished()
        if draft.proved != mark_of(scenario):
            if problems := prove(scenario).problems:
                raise TutorError(problems[0])
            draft.proved = mark_of(scenario)
            self.drafts.save(number, draft)
        return scenario.to_yaml()

    def _download(self, _: str) -> None:
        visit = self.visit
        parts: dict[str, Part] = {}
        texts: dict[str, dict[str, str]] = {}
        left_out = []
        for number, draft in self.drafts.all().items():
            game = draft.board.game
            try:
                text = self._checked_text(number, draft)
            except TutorError as error:
                left_out.append((draft.name, str(error)))
                continue
            named = texts.setdefault(game.key, {})
            named[f"{draft.name} {number}" if draft.name in named else draft.name] = text
            demo = set(game.demo_cards)
            parts[game.key] = Part(game, named, [c for c in visit.catalog(game) if c not in demo])
        if parts:
            files = tutorial_files(self.title, [*parts.values()], logo=self.drafts.cover().picture)
            packed = zip_bytes({f"{self.folder}/{name}": data for name, data in files.items()})
            visit.browser.download(f"{self.folder}.zip", packed)
        count = sum(map(len, texts.values()))
        self.result.show(
            render("create/downloaded.html", count=count, left_out=left_out, folder=self.folder)
        )
        self.draw()
