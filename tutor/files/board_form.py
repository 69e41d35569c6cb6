"""The controls that edit a draft board, from its game's description of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from tutor.engine.cards import Card
from tutor.engine.errors import DataPath, TutorError
from tutor.engine.fields import Kind
from tutor.files.board_draft import BoardDraft, value_at
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.games.interfaces.editing import BoardField, Place


@dataclass
class Control:
    """An entry at one path of a draft."""

    draft: BoardDraft
    entry: BoardField
    within: DataPath

    @property
    def path(self) -> DataPath:
        return (*self.within, *self.entry.key.split("/"))

    @property
    def name(self) -> str:
        return "/".join(map(str, (*self.path, *self.entry.fixed.values())))

    @property
    def value(self) -> Any:
        value = value_at(self.draft.board, self.path)
        return deepcopy(self.entry.default) if value is None else value

    @property
    def in_use(self) -> bool:
        if self.entry.kind is Kind.LIST:
            return bool(self.rows)
        return bool((self.value or None) != (self.entry.default or None))

    @property
    def ticked(self) -> list[str]:
        return [str(each) for each in self.value]

    @property
    def blanks(self) -> int:
        return sum(item for item in self.value or () if isinstance(item, int))

    @property
    def cards(self) -> list[tuple[int, Card]]:
        """Each card that is not blank, with its place in the pile."""
        items = [self.value] if self.entry.kind is Kind.CARD else self.value or ()
        keys = (item["card"] if isinstance(item, dict) else item for item in items)
        return [(at, self.draft.card(key)) for at, key in enumerate(keys) if isinstance(key, str)]

    @property
    def rows(self) -> list[tuple[int, list[Control]]]:
        """The controls of each item of a list."""
        return [
            (at, [Control(self.draft, entry, (*self.path, at)) for entry in self.entry.entries])
            for at, item in enumerate(self.value or ())
            if self.entry.fixed.items() <= item.items()
        ]

    def set(self, values: Sequence[str]) -> None:
        """Takes what a form sent under this control's name."""
        entry, text = self.entry, values[-1].strip() if values else ""
        if entry.kind is Kind.TICKS:
            ticked = [each for each in entry.options if each in values]
            # Where the board says which card lies in each place, those that stay are kept.
            held = self.value if isinstance(self.value, dict) else None
            kept = {at: held.get(at, "blank") for at in ticked} if held else ticked
            self.draft.put(self.path, kept)
        elif entry.kind is Kind.PILE:
            count = min(int(text[:4]), 200) if text.isdecimal() else 0
            named = [item for item in self.value or () if not isinstance(item, int)]
            self._keep([*named, count] if count else named)
        else:
            self.draft.put(
                self.path, bool(values) or None if entry.kind is Kind.FLAG else text or None
            )
        if entry.clears:
            self.draft.put((*self.within, entry.clears), None)

    def _keep(self, items: list[object]) -> None:
        self.draft.put(self.path, items if items or self.entry.default else None)

    def add(self, item: object = None) -> None:
        """Puts a card here, above any blank ones; or starts a new item of a list."""
        entry = self.entry
        if entry.kind is Kind.CARD:
            self.draft.put(self.path, item)
            return
        if entry.kind is Kind.LIST:
            item = {**entry.fixed, **{each.key: each.default for each in entry.entries}}
        items = list(self.value or ())
        items.insert(len(items) - bool(items and isinstance(items[-1], int)), item)
        self._keep(items)

    def take(self, at: int) -> object:
        if self.entry.kind is Kind.CARD:
            self.draft.put(self.path, None)
            return None
        items = list(self.value)
        taken = items.pop(at)
        self._keep(items)
        return taken

    def told(self, names: Mapping[str, str], secret: bool = False) -> str:
        """Its value in words. Of a secret pile, only the size."""
        entry = self.entry
        if entry.kind is Kind.FLAG:
            return "yes" if self.value else "no"
        if entry.kind is Kind.CHOICE:
            label = entry.options.get(self.value, str(self.value))
            return names.get(label, label)
        if entry.kind is Kind.NUMBER:
            return "none" if self.value is None else str(self.value)
        if entry.kind is Kind.TICKS:
            parts = self.ticked
        elif entry.kind is Kind.LIST:
            parts = [
                f"{kind.told(names)} ({', '.join(f'{c.word} {c.value}' for c in rest)})"
                for _, (kind, *rest) in self.rows
            ]
        elif secret:
            size = len(self.cards) + self.blanks
            return "1 card" if size == 1 else f"{size} cards"
        else:
            parts = [card.name for _, card in self.cards]
            parts += [f"{self.blanks} blank"] if self.blanks else []
        return ", ".join(parts) or "none"

    @property
    def word(self) -> str:
        return self.entry.label.partition(" (")[0].lower()


def controls_of(draft: BoardDraft, place: Place) -> list[Control]:
    """An empty slot has only the control for its card."""
    controls = [Control(draft, entry, place.path) for entry in place.entries]
    return controls[:1] if place.slot and not controls[0].value else controls


def with_rows(controls: Sequence[Control]) -> Iterator[Control]:
    for control in controls:
        yield control
        if control.entry.kind is Kind.LIST:
            yield from (each for _, row in control.rows for each in row)


def stored_board(data: object) -> BoardDraft:
    """Raises on data that no form could have made, so that it is set aside and not drawn."""
    draft = BoardDraft.from_data(data)
    for place in draft.places(DEFAULT_PROFILE):
        for control in with_rows(controls_of(draft, place)):
            control.told({})
            around = (value_at(draft.board, control.path[:n]) for n in range(len(control.path)))
            if not all(isinstance(each, dict | list | None) for each in around):
                raise TutorError("This is not a board.")
    draft.read(DEFAULT_PROFILE)
    return draft


def place_of(draft: BoardDraft, places: Sequence[Place], path: DataPath) -> Place:
    """The form in which the value at `path` is edited."""
    for place in places[::-1]:
        starts = [place.path] if place.slot else [c.path for c in controls_of(draft, place)]
        if any(path[: len(start)] == start for start in starts):
            return place
    return places[0]


def changes(
    before: BoardDraft, after: BoardDraft, profile: Profile, names: Mapping[str, str]
) -> list[str]:
    """What differs, in words that give away no hidden card."""
    places = {each.key: each for each in (*before.places(profile), *after.places(profile))}
    lines = []
    for place in places.values():
        where = ", ".join(filter(None, (names.get(place.side), place.title if place.slot else "")))
        told = []
        for old, new in zip(controls_of(before, place), controls_of(after, place), strict=False):
            was, now = (each.told(names, bool(old.entry.hidden)) for each in (old, new))
            if was != now:
                told.append(f"{old.entry.label} {was} → {now}")
            elif old.entry.kind in (Kind.CARD, Kind.CARDS, Kind.PILE) and old.cards != new.cards:
                told.append(f"{old.entry.label} changed")
        if told:
            lines.append(f"{where}: {'; '.join(told)}." if where else f"{'; '.join(told)}.")
    return lines
