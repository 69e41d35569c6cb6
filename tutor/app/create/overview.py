"""The list of drafts, the tutorial's title and logo, and the download."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tutor.app.create.backup import WORK, SaveStatus, open_backup
from tutor.app.create.confirm import Confirm
from tutor.app.create.drafts import Drafts
from tutor.app.deck_box import DeckBox
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.engine.wording import plural
from tutor.files.board_draft import BoardDraft
from tutor.files.pictures import file_stem
from tutor.files.profile import DEFAULT_PROFILE
from tutor.files.tutorial import LONGEST_TITLE
from tutor.games import Game
from tutor.learn.authoring.download import Front, download_of
from tutor.learn.authoring.draft import LessonDraft
from tutor.learn.authoring.proof import mark_of, prove

UNTITLED = "My tutorial"
PAUSE = 0.3


class Standing(NamedTuple):
    """How far a draft has come: the step to open it at, and what it still lacks."""

    step: str
    lacks: str = ""


class Overview:
    def __init__(self, visit: Visit, pane: Pane, drafts: Drafts) -> None:
        self.visit, self.pane, self.drafts = visit, pane, drafts
        self.status = SaveStatus(visit, pane, "Your work is kept in this browser.")
        self.confirm = Confirm(pane)
        self.result, self.commands = pane.child(), pane.child()
        pane.on("new", self._new)
        pane.on("earlier", self._move_up)
        pane.on("duplicate", self._duplicate)
        pane.on("delete", self._delete)
        pane.on("undelete", self._undelete)
        pane.on("purge", self._purge)
        pane.on("no-logo", self._remove_logo)
        pane.on("download", self._download)
        pane.on_change(self._retitle)
        pane.on_upload(self._upload)
        pane.on_stored(self._changed_elsewhere)
        self._stale = False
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

    def _changed_elsewhere(self, name: str) -> None:
        # Another tab saves at each keystroke, and replaying every draft is slow.
        if name.startswith((*WORK, "profile")) and not self._stale:
            self._stale = True
            self.pane.later(PAUSE, self.draw)

    def own_copies(self, draft: LessonDraft) -> list[str]:
        """The names of the draft's cards that have left the sheet, and so no longer follow it."""
        board, catalog = draft.board, self.visit.catalog(draft.board.game)
        picked = (card for key, card in board.used.items() if key in board.linked)
        return [card.name for card in picked if card not in catalog.matches(card.name)]

    def draw(self) -> None:
        self._stale = False
        rows = [(n, draft, self.standing(draft)) for n, draft in self.drafts.all().items()]
        self._draw_commands()
        self.pane.show(
            render(
                "create/overview.html",
                page=self,
                rows=rows,
                deleted=self.drafts.deleted(),
                profile=self.visit.profile if self.visit.profile != DEFAULT_PROFILE else None,
                cover=self.drafts.cover(),
                game=self.visit.game,
                cards=len(self.visit.imported_cards()),
                decks=DeckBox(self.visit).decks(),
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
        def delete() -> None:
            self.drafts.delete(number)
            self.draw()

        if draft := self.drafts.load(number):
            self.confirm.ask(f"Delete “{draft.name}”? You can bring it back.", "Delete it", delete)

    def _undelete(self, number: str) -> None:
        self.drafts.restore(number)
        self.draw()

    def _purge(self, _: str) -> None:
        def purge() -> None:
            self.drafts.purge()
            self.draw()

        drafts = plural(len(self.drafts.deleted()), "deleted lesson")
        self.confirm.ask(f"Forget {drafts} for good? This cannot be undone.", "Forget", purge)

    def _retitle(self, form: Form) -> None:
        self.drafts.change_cover(title=form.get("title"))
        self._draw_commands()

    def _upload(self, file: Upload) -> None:
        if file.field == "backup":
            added = plural(open_backup(self.visit, file), "lesson")
            self.visit.screen.tell(f"The backup added {added}. Nothing here was replaced.")
        else:
            self.drafts.set_logo(file.content, file.name)
        self.draw()

    def _remove_logo(self, _: str) -> None:
        self.drafts.change_cover(logo="")
        self.draw()

    def _prove(self, number: str, draft: LessonDraft) -> None:
        scenario = self.drafts.recording(draft).finished()
        if draft.proved != mark_of(scenario):
            if problems := prove(scenario).problems:
                raise TutorError(problems[0])
            draft.proved = mark_of(scenario)
            self.drafts.save(number, draft)

    def _download(self, _: str) -> None:
        visit, ready, left_out = self.visit, [], []
        self.result.show("")
        for number, draft in self.drafts.all().items():
            try:
                self._prove(number, draft)
                ready.append(draft)
            except TutorError as error:
                left_out.append((draft.name, str(error)))
        self.draw()
        front = Front(self.folder, self.title, visit.profile, self.drafts.cover().picture)

        def legal_decks(game: Game) -> Iterable[Deck]:
            box = DeckBox(visit, game)
            legal, why = box.playable(), "This deck is not legal yet."
            left_out.extend((deck.title, why) for deck in box.decks() if deck.id not in legal)
            return legal.values()

        made = download_of(front, ready, visit.catalog, legal_decks)
        if made.packed:
            visit.browser.download(f"{self.folder}.zip", made.packed)
        left_out += made.left_out
        taught = {draft.board.game for draft in made.lessons}
        left_out += [
            (game.title, "It has no checked lesson, so your cards and decks for it stay here.")
            for game in visit.games
            if taught and game not in taught
            if visit.imported_cards(game) or DeckBox(visit, game).decks()
        ]
        self.result.show(
            render("create/downloaded.html", made=made, left_out=left_out, front=front)
        )
