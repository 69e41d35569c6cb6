"""The playmat as a live preview, beside the form for whatever was tapped on it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tutor.app.editor.picker import Picker, card_line
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.errors import BadData
from tutor.engine.fields import Kind
from tutor.engine.wording import player_name
from tutor.files.board_draft import BoardDraft
from tutor.files.board_form import Control, controls_of, place_of, with_rows
from tutor.games.interfaces.editing import SIDES, Hidden, Place
from tutor.views.board import board_html
from tutor.views.html import capital

UNDOS = 100


class BoardEditor:
    """`you` is who is addressed so. Cards hidden from `viewer` stay hidden."""

    def __init__(
        self,
        visit: Visit,
        pane: Pane,
        draft: BoardDraft,
        changed: Callable[[BoardDraft], object],
        *,
        you: int | None = None,
        viewer: int | None = None,
        mid_move: bool = False,
    ) -> None:
        self.visit, self.pane, self.draft, self.changed = visit, pane, draft, changed
        self.you, self.viewer, self.mid_move = you, viewer, mid_move
        self.game, self.profile = draft.game, visit.profile
        self.mat, self.faults, self.form = pane.child(), pane.child(), pane.child()
        self.key = draft.places(self.profile)[0].key
        # The control whose card is being chosen, and the pane in which that is done.
        self.picking: tuple[str, Pane] | None = None
        self.history = [draft.to_data()]
        self._typing_in = ""
        visit.use_style("editor")
        pane.on("spot", self._tap)
        pane.on("place", self._visit)
        pane.on("card", self._choose)
        pane.on("add", self._add)
        pane.on("take", self._take)
        pane.on("send", self._send)
        pane.on("unedit", self._undo)
        self.form.on_change(self._typed)
        pane.show(render("editor/board.html", editor=self))
        self.draw()

    @property
    def names(self) -> dict[str, str]:
        players = (self.draft.seat, 1 - self.draft.seat)
        names = (capital(player_name(p, self.you).removeprefix("the ")) for p in players)
        return dict(zip(SIDES, names, strict=True))

    @property
    def place(self) -> Place:
        places = self.draft.places(self.profile)
        return next((place for place in places if place.key == self.key), places[0])

    def is_secret(self, control: Control) -> bool:
        own = self.place.side == SIDES[self.viewer != self.draft.seat]
        hidden = control.entry.hidden
        return self.viewer is not None and bool(hidden) and (hidden is Hidden.FROM_BOTH or not own)

    def replace(self, draft: BoardDraft) -> None:
        """Starts on another board. Undo brings this one back."""
        self.draft = draft
        self._stop_picking()
        self._edited(reset=True)

    def draw(self, reset: bool = False) -> None:
        draft, game, place = self.draft, self.game, self.place
        places = draft.places(self.profile)
        state, problems = draft.read(self.profile)
        self.mat.show(
            board_html(
                game,
                game.view(state, self.viewer),
                bottom=draft.seat if self.you is None else self.you,
                you=self.you,
                selected=place.spots[0] if place.slot else "",
                art=self.visit.tutorial.art(game),
            )
        )
        faults = [self._fault(place_of(draft, places, each.path), each) for each in problems]
        self.faults.show(render("editor/faults.html", editor=self, faults=faults))
        controls = [c for c in controls_of(draft, place) if not (self.mid_move and c.entry.timing)]
        self.form.show(
            render(
                "editor/place.html",
                editor=self,
                place=place,
                places=places,
                filled=[p.key for p in places if p.slot and controls_of(draft, p)[0].value],
                controls=controls,
                labels={entry.key: entry.label for entry in place.entries},
                line=partial(card_line, game),
            ),
            reset=reset,
        )

    def _fault(self, place: Place, problem: BadData) -> tuple[Place, str, tuple[str, ...]]:
        text = f"{problem.cause.replace(' (' + ', '.join(problem.rules) + ')', '')} {problem.fix}"
        # The reader speaks of a file's keys, and the form has labels for them.
        for entry in (*(e for each in place.entries for e in each.entries), *place.entries):
            text = text.replace(f"“{entry.key}”", f"“{entry.label}”")
        return place, text, problem.rules

    def _edited(self, field: str = "", reset: bool = False) -> None:
        data = self.draft.to_data()
        if data != self.history[-1]:
            # Typing on in one field is one step to undo.
            if field and field == self._typing_in:
                self.history.pop()
            self.history = [*self.history[-UNDOS:], data]
            self._typing_in = field
        self.changed(self.draft)
        self.draw(reset)

    def _undo(self, _: str) -> None:
        if len(self.history) > 1:
            self.history.pop()
            self._typing_in = ""
            self.replace(BoardDraft.from_data(self.history[-1]))

    def _control(self, name: str) -> Control | None:
        controls = with_rows(controls_of(self.draft, self.place))
        return next((control for control in controls if control.name == name), None)

    def _tap(self, spot: str) -> None:
        for place in self.draft.places(self.profile):
            if any(spot == key or (key[-1] == "-" and spot.startswith(key)) for key in place.spots):
                self._visit(place.key)
                self.visit.browser.focus(".editor-place h2")
                self.visit.browser.reveal(".editor-place")
                return

    def _visit(self, key: str) -> None:
        self.key = key
        self._stop_picking()
        first = controls_of(self.draft, self.place)[0]
        if self.place.slot and not first.value:
            self._start_picking(first)
        self.draw(reset=True)

    def _typed(self, form: Form) -> None:
        if control := self._control(form.field):
            control.set(form.lists.get(form.field, ()))
            self._edited(form.field if control.entry.kind in (Kind.NUMBER, Kind.PILE) else "")

    def _stop_picking(self) -> None:
        if self.picking:
            self.picking[1].close()
        self.picking = None

    def _start_picking(self, control: Control) -> None:
        def picked(card: Card) -> None:
            control.add(self.draft.key_for(card, self.visit.catalog(self.game)))
            self._stop_picking()
            self._edited()
            self.visit.browser.announce(f"{control.entry.label}: {card.name}.")

        present = control.cards[0][1] if control.entry.kind is Kind.CARD and control.value else None
        self.picking = control.name, self.form.child()
        types, in_play = control.entry.types, self.place.slot
        Picker(self.visit, self.picking[1], self.game, types, picked, present, in_play)

    def _choose(self, name: str) -> None:
        again = self.picking and self.picking[0] == name
        self._stop_picking()
        if not again and (control := self._control(name)):
            self._start_picking(control)
            self.visit.browser.focus(".editor-picker input")
        self.draw()

    def _add(self, name: str) -> None:
        if control := self._control(name):
            control.add()
            self._edited()

    def _item(self, value: str) -> tuple[Control, int]:
        name, _, at = value.rpartition(":")
        control = self._control(name)
        assert control is not None
        return control, int(at)

    def _take(self, value: str) -> None:
        control, at = self._item(value)
        self._stop_picking()
        if self.place.slot and control.entry is self.place.entries[0]:
            self.draft.put(self.place.path, None)
            self._start_picking(control)
        else:
            control.take(at)
        self._edited(reset=True)

    def _send(self, value: str) -> None:
        control, at = self._item(value)
        self.next_pile(control).add(control.take(at))
        self._edited()

    def next_pile(self, control: Control) -> Control:
        entries = (e for place in self.draft.places(self.profile) for e in place.entries)
        entry = next(entry for entry in entries if entry.key == control.entry.leads_to)
        return Control(self.draft, entry, control.within)
