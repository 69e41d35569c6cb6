"""Builds a text's effects from menus. Every phrase on offer comes from the game's vocabulary."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from markupsafe import Markup

from tutor.app.cards.effect_draft import ROLES, Clause, EffectDraft
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.engine.effects.model import Vocabulary
from tutor.engine.fields import Field, Kind
from tutor.views.fields import field_html

# The value of the option that turns a menu into a text field.
TYPED = "…"
_TITLES = {
    "cost": "Cost",
    "trigger": "Trigger",
    "timing": "Timing",
    "condition": "Condition",
    "step": "Step",
}


class Builder:
    def __init__(
        self,
        pane: Pane,
        vocabulary: Vocabulary,
        lines: Sequence[str],
        changed: Callable[[], object],
    ) -> None:
        self.pane, self.changed = pane, changed
        self.draft = EffectDraft(vocabulary, lines)
        pane.on_change(self._changed)
        pane.on("add-clause", self._add)
        pane.on("add-effect", lambda _: self._added(self.draft.add_effect()))
        pane.on("drop-clause", self._drop)
        self._draw()

    def _draw(self) -> None:
        roles = {role: _TITLES[role] for role in ROLES if self.draft.menus(role)}
        self.pane.show(render("cards/builder.html", builder=self, roles=roles))

    def phrase_html(self, clause: Clause) -> Markup:
        menus = self.draft.menus(clause.role)
        labels = {str(at): menu.example for at, menu in enumerate(menus)} | {TYPED: "Type it in…"}
        chosen = TYPED
        if clause.menu:
            # The example's own numbers would contradict those filled in below it.
            labels[chosen := str(menus.index(clause.menu))] = str(clause)
        field = Field("phrase", _TITLES[clause.role], Kind.CHOICE, labels=labels)
        return field_html(field, f"{clause.id}-phrase", chosen)

    def typed_html(self, clause: Clause) -> Markup:
        field = Field("typed", "In the effect vocabulary", Kind.TEXT)
        return field_html(field, f"{clause.id}-typed", clause.typed)

    def slot_html(self, clause: Clause, at: int) -> Markup:
        assert clause.menu
        slot, name = clause.menu.slots[at], f"{clause.id}-{at}"
        value = clause.values.get(at, "" if slot.optional else slot.options[0])
        if slot.is_number:
            return field_html(Field(name, slot.label), name, value, {"min": 0})
        if at in clause.free:
            return field_html(Field(name, slot.label, Kind.TEXT), name, value)
        labels = {option: option for option in slot.options}
        if slot.options[1:]:
            labels[TYPED] = "Something else…"
        field = Field(name, slot.label, Kind.CHOICE, labels=labels)
        return field_html(field, name, value, blank="—" if slot.optional else "")

    def _changed(self, form: Form) -> None:
        id, _, part = form.field.partition("-")
        if not (clause := self.draft.find(id)):
            return
        value = form.get(form.field)
        if part == "phrase":
            self.draft.choose(clause, None if value == TYPED else int(value))
        elif part == "typed":
            clause.typed = value
        elif value == TYPED:
            clause.free.add(int(part))
            self.pane.screen.browser.focus(f'[name="{form.field}"]')
        else:
            clause.values[int(part)] = value
        self._draw()
        self.changed()

    def _add(self, where: str) -> None:
        effect, _, name = where.partition(":")
        self._added(self.draft.add(int(effect), next(role for role in ROLES if role == name)))

    def _added(self, clause: Clause) -> None:
        self._draw()
        self.changed()
        self.pane.screen.browser.focus(f'[name="{clause.id}-phrase"]')

    def _drop(self, id: str) -> None:
        if clause := self.draft.find(id):
            self.draft.remove(clause)
        self._draw()
        self.changed()
        self.pane.screen.browser.focus("[data-add-effect]")
