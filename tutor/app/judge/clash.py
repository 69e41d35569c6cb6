"""The clash calculator. The headline follows each keystroke; the rest waits for a pause."""

from __future__ import annotations

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from tutor.app.downloads import DiagramDownload
from tutor.app.judge import address
from tutor.app.judge.keeper import Keeper
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.document import Doc
from tutor.engine.errors import BadData, TutorError
from tutor.engine.fields import Kind
from tutor.engine.playmat import CardLine
from tutor.files.profile import Profile
from tutor.games.interfaces.clash import ClashField
from tutor.judge.calls import Given
from tutor.judge.calls import Kind as CallKind
from tutor.judge.draft import ClashForm, Member, Offer, draft_from_link
from tutor.judge.numbers import MissingNumbers
from tutor.judge.verdict import Verdict, resolve_clash
from tutor.session.share import link_of
from tutor.views.html import fill
from tutor.views.verdict import headline_html, verdict_diagram, verdict_html

PAUSE = 0.35
_LONGEST_VALUE = 200
# By game, so that a look at another tab loses nothing. A new visit starts with an empty form.
# With each form is the profile of the link that it came from, if it did.
_drafts: WeakKeyDictionary[Visit, dict[str, tuple[ClashForm, Profile | None]]] = WeakKeyDictionary()


class Calculator:
    def __init__(self, visit: Visit, pane: Pane, draft: ClashForm, linked: Profile | None) -> None:
        self.visit, self.pane, self.draft, self.linked = visit, pane, draft, linked
        self.profile = linked or visit.profile
        self.keeper = Keeper(visit, pane.child())
        self.call, self.caveat, self.form = pane.child(), pane.child(), pane.child()
        self.tools, self.details = pane.child(), pane.child()
        self.download = DiagramDownload(pane)
        self.verdict: Verdict | None = None
        # The fields that are wanted or wrong, and the cards on offer for the member being named.
        self.needed: set[str] = set()
        self.wrong = self.naming = ""
        self.offers: list[Offer] = []
        # The values in the form's HTML. Were they to follow the typing, a late answer from the
        # kernel could overwrite a field with what it held a keystroke ago.
        self.drawn: dict[str, str] = {}
        self.changes = 0
        self.form.on_change(self._typed)
        for name, handler in {
            "add": self._add,
            "remove": self._remove,
            "offer": self._take_offer,
            "example": lambda _: self._start(Doc(self.draft.builder.EXAMPLE)),
            "clear": lambda _: self._start(None),
            "own-profile": self._use_own_profile,
            "play-on": self._play_on,
        }.items():
            pane.on(name, handler)

    def show(self) -> None:
        own = self.visit.profile
        if self.draft.carried(self.profile) == self.draft.carried(own):
            self.profile = own
        self.pane.show(render("judge/clash.html", desk=self, own=own))
        self._redraw(reset=True)

    def _member(self, id: str) -> Member:
        return next(member for member in self.draft if member.id == id)

    def lines_of(self, card: Card | None) -> Sequence[CardLine]:
        return self.draft.game.face(card).lines if card else ()

    def _typed(self, form: Form) -> None:
        self.naming, self.offers, ticked = "", [], None
        for member in self.draft:
            for entry in member.entries:
                name = member.field(entry.key)
                if name not in form.values and name != form.field:
                    continue
                if value := form.get(name).strip()[:_LONGEST_VALUE]:
                    member.values[entry.key] = value
                else:
                    member.values.pop(entry.key, None)
                if name == form.field and entry.kind is Kind.TEXT:
                    self.naming = member.id
                    self.offers = self.draft.offers(member, value, self.visit.catalog())
                if name == form.field and entry.kind is Kind.FLAG:
                    ticked = member, entry
        if ticked and self._follow_tick(*ticked):
            self._redraw(reset=True)
        else:
            self._update()

    def _follow_tick(self, member: Member, entry: ClashField) -> bool:
        if (card := self.draft.card_of(member, self.visit.catalog())) is None:
            return False
        if not (followed := self.draft.follow_flag(member, entry.key, card)):
            used = f"{'with' if entry.key in member.values else 'without'} a {entry.label}"
            self.visit.screen.warn(
                f"The numbers of {card.name} are left as they are. "
                f"Check that they are those of this attack, {used}."
            )
        return followed

    def _add(self, key: str) -> None:
        member = self.draft.add(key)
        self._redraw()
        self.visit.browser.focus(f"#{member.id} [inputmode]")

    def _remove(self, id: str) -> None:
        self.draft.remove(member := self._member(id))
        self._redraw(reset=True)
        self.visit.browser.focus(f'[data-add="{member.group.key}"]')

    def _take_offer(self, number: str) -> None:
        if int(number) >= len(self.offers):
            return
        offer, member = self.offers[int(number)], self._member(self.naming)
        member.take(Doc(offer.values))
        self._redraw(reset=True)
        self.visit.browser.focus(f"#{member.id}")

    def _start(self, clash: Doc | None) -> None:
        self.draft = ClashForm(self.draft.game, clash)
        self.linked, self.profile = None, self.visit.profile
        # As a new step, so that the back button undoes a slip of the thumb.
        self.visit.browser.push(address(self.visit), self._fragment())
        self.show()

    def _use_own_profile(self, _: str) -> None:
        self.linked, self.profile = None, self.visit.profile
        self.show()

    def _redraw(self, reset: bool = False) -> None:
        self.drawn = {m.field(key): value for m in self.draft for key, value in m.values.items()}
        self.naming, self.offers = "", []
        self._update(reset)

    def _update(self, reset: bool = False) -> None:
        self.changes += 1
        _drafts.setdefault(self.visit, {})[self.draft.game.key] = self.draft, self.linked
        self._judge()
        self.form.show(render("judge/clash_form.html", desk=self), reset=reset)
        self._draw_tools()
        self.visit.browser.replace(address(self.visit), self._fragment())
        self.caveat.show("Trying the other readings…" if self.verdict else "")
        changes = self.changes
        self.keeper.offer_later(self._given if self.verdict else None, self._fragment())
        if self.verdict is None:
            self.details.show("")
        elif self.visit.screen.typing:
            self.pane.later(PAUSE, lambda: self._explain() if changes == self.changes else None)
        else:
            self.visit.screen.afterwards(self._explain)

    def _draw_tools(self, text: str = "") -> None:
        link = self.verdict and self._link()
        self.tools.show(render("judge/clash_tools.html", ready=bool(link), link=link, text=text))

    def _judge(self) -> None:
        self.verdict, self.needed, self.wrong = None, set(), ""
        wanted: dict[str, list[str]] = {}
        problem = ""
        try:
            if not self.draft.blank:
                self.verdict = resolve_clash(self.draft.clash(), self.profile)
        except MissingNumbers as error:
            for member, entry in filter(None, (self.draft.entry_at(g.path) for g in error.gaps)):
                self.needed.add(member.field(entry.key))
                wanted.setdefault(member.title, []).append(entry.label)
        except BadData as error:
            problem = f"{error.cause} {error.fix}"
            if place := self.draft.entry_at(error.path):
                member, entry = place
                self.wrong = member.field(entry.key)
                for each in member.entries:
                    problem = problem.replace(f"“{each.key}”", each.label)
                problem = f"{member.title}: {problem}"
        headline = self.verdict and headline_html(self.verdict)
        self.call.show(
            render("judge/clash_call.html", headline=headline, wanted=wanted, problem=problem)
        )

    def _explain(self) -> None:
        if self.verdict and not self.pane.closed:
            note = self.verdict.switch_note
            raised = any(ruling.depends_on for ruling in self.verdict.rulings())
            if overruled := dict.fromkeys(rule for rule, _ in self.verdict.overruled):
                note, raised = (
                    f"The event has overruled {', '.join(overruled)}: see below. {note}",
                    True,
                )
            elif self.verdict.event_notes:
                note, raised = f"The event has ruled on a card here: see below. {note}", True
            catalog = self.visit.catalog()
            if any(self.lines_of(self.draft.card_of(each, catalog)) for each in self.draft):
                note = f"{note} Card text is not applied."
            self.caveat.show(fill("<b>{}</b>", note) if raised else note)
            self.download.offer("resolution diagram", lambda: verdict_diagram(self._ruled()))
            self._draw_tools(self._text())
            details = verdict_html(self.verdict, self.download.pane.__html__())
            self.details.show(
                render("judge/clash_details.html", details=details, text=self._text())
            )

    def _fragment(self) -> str:
        return "" if self.draft.blank else self.draft.to_link(self.profile)

    def _link(self) -> str:
        return self.visit.browser.link(address(self.visit), self._fragment())

    def _ruled(self) -> Verdict:
        if self.verdict is None:
            raise TutorError("There is no verdict yet.", "Fill in the numbers first.")
        return self.verdict

    def _text(self) -> str:
        return f"{self._ruled()}\n{self._link()}"

    def _given(self) -> Given:
        verdict = self._ruled()
        return Given(
            CallKind.VERDICT,
            verdict.game.key,
            self.profile.name,
            verdict.headline,
            str(verdict),
            self._fragment(),
        )

    def _play_on(self, _: str) -> None:
        self.visit.navigate(link_of(self._ruled().session()), page="editor", view="play")
        self.visit.screen.tell("The numbers that you gave are real. All else here is a stand-in.")


def open_view(visit: Visit, pane: Pane) -> None:
    draft, linked = _drafts.get(visit, {}).get(visit.game.key) or (ClashForm(visit.game), None)
    if visit.browser.fragment:
        try:
            draft, linked = draft_from_link(visit.browser.fragment)
        except TutorError as error:
            # Earlier numbers could be taken for those of the link.
            draft, linked = ClashForm(visit.game), None
            visit.screen.warn(str(error))
        visit.game = draft.game
    Calculator(visit, pane, draft, linked).show()
