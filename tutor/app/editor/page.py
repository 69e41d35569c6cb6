"""The judge's board editor. `&view=play` is the table; a fragment or `&scenario=` is a board."""

from __future__ import annotations

from tutor.app.editor.board import BoardEditor
from tutor.app.editor.disputes import adopt_loose_moves, keep_dispute, last_dispute
from tutor.app.editor.open_board import QUERY, OpenBoard
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.table.address import keep, lines_tried, restored
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.files.board_draft import BoardDraft
from tutor.files.board_form import stored_board
from tutor.files.links import fits_in_link
from tutor.files.pictures import file_stem
from tutor.files.scenario import Scenario, parse_scenario
from tutor.files.text import decode
from tutor.games import Game
from tutor.judge.dispute import (
    Dispute,
    dispute_from_link,
    dispute_of,
    is_dispute_link,
    saved_dispute,
)
from tutor.session.session import Session
from tutor.session.share import link_of, open_link, position_file


def open_page(visit: Visit, pane: Pane) -> None:
    if is_dispute_link(visit.browser.fragment):
        _reopen(visit, pane)
    elif visit.query.get("view") == "play" and visit.browser.fragment:
        handed, visit.handed = visit.handed, None
        _play(visit, pane, handed or restored(visit))
    elif visit.browser.fragment:
        session = open_link(visit.browser.fragment, visit.library)
        draft = BoardDraft.of(session.game, session.state, visit.profile)
        _Desk(visit, pane, session.game).open(draft)
    elif "scenario" in visit.query:
        scenario = visit.library.get(visit.query["scenario"])
        _Desk(visit, pane, scenario.game).open_scenario(scenario)
    else:
        _Desk(visit, pane, visit.game)


def _table(visit: Visit, pane: Pane, session: Session, dispute: Dispute) -> OpenBoard:
    visit.game = session.game
    table = OpenBoard(visit, pane.child(), session, dispute)
    pane.show(table.pane.__html__())
    keep(table, QUERY)
    return table


def _play(visit: Visit, pane: Pane, session: Session) -> None:
    dispute = Dispute(session.game, session.root.state, visit.profile)
    adopt_loose_moves(visit, session.game)
    if (last := last_dispute(visit, session.game)) and last.is_on(dispute.start):
        dispute.moves, dispute.adjustments = last.moves, last.adjustments
    _table(visit, pane, session, dispute).start()


def _reopen(visit: Visit, pane: Pane) -> None:
    dispute, replayed, line = dispute_from_link(visit.browser.fragment)
    session = lines_tried(visit, Session(dispute.game, dispute.start))
    session.restart()
    table = _table(visit, pane, session, dispute)
    table.finding = dispute.replay(session) if replayed else None
    if line is not None:
        dispute.walk(session, line)
    table.start()
    if replayed and line is None:
        visit.screen.afterwards(lambda: visit.browser.focus(".editor-finding"))


def _keep_moves(visit: Visit, scenario: Scenario) -> None:
    if (dispute := dispute_of(scenario, visit.profile)).moves:
        keep_dispute(visit, dispute)
        visit.screen.tell(
            "This is the board before the scenario's moves, which wait under “Replay a "
            "dispute”. Undo brings back your earlier board."
        )


class _Desk:
    def __init__(self, visit: Visit, pane: Pane, game: Game) -> None:
        self.visit, self.pane, self.game = visit, pane, game
        visit.game = game
        adopt_loose_moves(visit, game)
        self.entry = f"editor.{game.key}"
        draft = visit.storage.load(self.entry, stored_board) or BoardDraft.empty(game)
        draft.follow(visit.catalog(game))
        self.readings, self.link, self.copier = pane.child(), pane.child(), pane.child()
        self.editor = BoardEditor(visit, pane.child(), draft, self._changed)
        pane.on("play", self._play)
        pane.on("afresh", lambda _: self.open(BoardDraft.empty(game)))
        pane.on("copy-board", self._show_link)
        pane.on("use-profile", self._use_profile)
        pane.on_submit(self._save)
        pane.on_upload(self._upload)
        self._draw_readings(draft)
        self._draw_copier()
        pane.show(render("editor/desk.html", desk=self))

    def _draw_readings(self, draft: BoardDraft) -> None:
        profile = self.visit.profile
        self.readings.show(render("editor/readings.html", profile=profile, switches=draft.switches))

    def _changed(self, draft: BoardDraft) -> None:
        self.visit.storage.save(self.entry, draft.to_data())
        self._draw_readings(draft)
        self.link.show("")
        self.visit.screen.afterwards(self._draw_copier)

    def open(self, draft: BoardDraft) -> None:
        self.editor.replace(draft)
        # From here on the draft is what a reload opens.
        self.visit.browser.replace({"page": "editor", "game": self.game.key})
        self.visit.screen.tell("This board is now your draft. Undo brings back the one before.")

    def open_scenario(self, scenario: Scenario) -> None:
        self.open(BoardDraft.of(self.game, scenario.state, self.visit.profile, scenario.seat))
        _keep_moves(self.visit, scenario)

    def _upload(self, file: Upload) -> None:
        visit = self.visit
        text = decode(file.content, file.name)
        scenario = parse_scenario(text, file.name, visit.catalog, visit.profile)
        if saved := saved_dispute(scenario):
            visit.navigate(saved.to_link(), **QUERY)
        elif scenario.game is self.game:
            self.open_scenario(scenario)
        else:
            visit.navigate(link_of(Session(scenario.game, scenario.state)), page="editor")
            _keep_moves(visit, scenario)

    def _use_profile(self, _: str) -> None:
        self.editor.draft.switches = {}
        self.editor.replace(self.editor.draft)

    def _session(self) -> Session:
        return Session(self.game, self.editor.draft.state(self.visit.profile))

    def _play(self, way: str) -> None:
        # Handed over, so that it is not taken for the middle of a line that was tried before.
        self.visit.handed = session = self._session()
        self.visit.navigate(link_of(session), page="editor", view="play")
        if way == "dispute":
            self.visit.screen.afterwards(lambda: self.visit.browser.focus("textarea[name=moves]"))

    def _link(self) -> str:
        link = self.visit.browser.link({"page": "editor"}, link_of(self._session()))
        if not fits_in_link(link):
            raise TutorError("This board is too large for a link.", "Save it as a file.")
        return link

    def _draw_copier(self) -> None:
        try:
            link = self._link()
        except TutorError:
            # A click on the button then says why.
            link = ""
        self.copier.show(render("editor/copier.html", link=link))

    def _show_link(self, _: str) -> None:
        self.link.show(render("editor/link.html", link=self._link()))

    def _save(self, form: Form) -> None:
        title = " ".join(form.get("title").split()) or "A board"
        name = f"{file_stem(title)[:60] or 'board'}.yaml"
        self.visit.browser.download(name, position_file(self._session(), title))
