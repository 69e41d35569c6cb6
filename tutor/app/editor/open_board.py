"""The judge's table: both hands open, and a panel that replays a disputed sequence."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.editor.disputes import keep_dispute, last_dispute
from tutor.app.judge.keeper import Keeper
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Seats
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.engine.notation import PASS
from tutor.files.links import fits_in_link
from tutor.judge.adjustments import is_adjustment
from tutor.judge.calls import Given, Kind
from tutor.judge.dispute import LONGEST_TEXT, Dispute
from tutor.judge.finding import Finding, read_moves
from tutor.session.session import Session
from tutor.views.log import explanations_html

QUERY = {"page": "editor", "view": "play"}


class OpenBoard(Table):
    title = "Play on"

    def __init__(self, visit: Visit, pane: Pane, session: Session, dispute: Dispute) -> None:
        super().__init__(visit, pane, TableController(Seats(), Guide(session)))
        self.dispute = dispute
        # That of the moves as they stand in the box, once they have been replayed.
        self.finding: Finding | None = None
        self.panel = pane.child()
        self.form, self.found = self.panel.child(), self.panel.child()
        self.keeper = Keeper(visit, self.panel.child())
        self.on_move.append(self._draw_finding)
        self.form.on_change(self._typed)
        self.form.on_submit(self._submitted)
        self.panel.on("earlier-moves", self._bring_back)
        self.panel.on("copy-dispute", self._copied)
        self.panel.on("save-dispute", lambda _: self.save())
        self.panel.show(render("editor/dispute.html", board=self))
        self._draw_form()

    def heading(self) -> Markup:
        profile, switches = self.dispute.profile, self.dispute.start.switches
        usual = profile.switches_for(self.game)
        own = {name: option for name, option in switches.items() if option != usual[name]}
        return render("editor/open_board.html", profile=profile, switches=own)

    def panels(self) -> Markup:
        return self.panel.__html__()

    def fragment(self) -> str:
        if not self.dispute.moves.strip():
            return super().fragment()
        return self.dispute.to_link(self.finding is not None, self.session.node)

    def save(self) -> None:
        if self.dispute.moves.strip():
            self.visit.browser.download("dispute.yaml", self.dispute.to_file())
        else:
            super().save()

    def adjusted(self) -> None:
        node = self.session.node
        if is_adjustment(node) and self.controller.is_behind:
            self.dispute.take_in(node)
            self._changed(reset=True)
        super().adjusted()

    def _earlier(self) -> Dispute | None:
        last = last_dispute(self.visit, self.game)
        return last if last and last.moves.strip() and not self.dispute.moves else None

    def _draw_form(self) -> None:
        shown = {"moves": self.dispute.moves, "earlier": self._earlier(), "longest": LONGEST_TEXT}
        form = render("editor/dispute_form.html", verbs=self.game.verbs.values(), **shown)
        self.form.show(form, reset=True)

    def _changed(self, reset: bool = False) -> None:
        self.finding = None
        keep_dispute(self.visit, self.dispute)
        if reset:
            self._draw_form()

    def _typed(self, form: Form) -> None:
        if (moves := form.get("moves")[:LONGEST_TEXT]) != self.dispute.moves:
            self.dispute.moves = moves
            self._changed()
            self.tell_listeners()

    def _bring_back(self, _: str) -> None:
        if earlier := self._earlier():
            self.dispute.moves, self.dispute.adjustments = earlier.moves, earlier.adjustments
            self._changed(reset=True)
            self.tell_listeners()

    def _submitted(self, form: Form) -> None:
        self.dispute.moves = form.get("moves")[:LONGEST_TEXT]
        if not read_moves(self.dispute.moves):
            raise TutorError("There are no moves to replay.", "Type one move on each line.")
        self._changed(reset=True)
        self.finding = self.dispute.replay(self.session)
        self.moved()
        self.tell_listeners()
        self.visit.browser.focus(".editor-finding")

    def _link_to_finding(self) -> str:
        """Empty if it is too large."""
        link = self.visit.browser.link(QUERY, self.dispute.to_link())
        return link if fits_in_link(link) else ""

    def _copied(self, _: str) -> None:
        if not self._link_to_finding():
            raise TutorError("This dispute is too large for a link.", "Save it as a file.")

    def _draw_finding(self) -> None:
        if (finding := self.finding) is None:
            self.found.show("")
            self.keeper.offer(None)
            return
        path, dispute = self.session.node.path(), self.dispute
        after = path[finding.node.depth + 1 :]
        page = render(
            "editor/finding.html",
            finding=finding,
            link=self._link_to_finding(),
            reasons=explanations_html(self.game, [reason.event for reason in finding.reasons]),
            notes=dispute.notes(finding),
            on_table=finding.node in path and all(node.action == PASS for node in after),
            profile=dispute.profile,
        )
        self.found.show(page)
        headline = f"{finding.headline} {finding.stopped}".strip()
        given = Given(
            Kind.DISPUTE,
            self.game.key,
            dispute.profile.name,
            headline,
            dispute.text(finding),
            dispute.to_link(),
        )
        self.keeper.offer(given)
