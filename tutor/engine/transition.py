"""One move in the making: a working copy of the position, its log, and its agenda of effects."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Protocol, Self, TypeVar

from tutor.engine.events import Event, Gist, Outcome

# A piece's place: its player, and its lane or slot.
Place = tuple[int, int]


class Record(Protocol):
    """A named tuple."""

    @property
    def _fields(self) -> tuple[str, ...]: ...


class Pending(Record, Protocol):
    """A card effect that is resolving, or waiting to."""

    def advanced(self) -> Self | None:
        """What is left of it once its present step is done."""

    def following(self, place: Place, to: Place | None) -> Self:
        """The same effect after the piece at `place` has gone to another, or out of play."""


R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Record)
H = TypeVar("H", bound=Record)
P = TypeVar("P", bound=Pending)

# `made(Kind, values)` is `Kind(*values)` for a named tuple, in half the time and with no defaults.
made = tuple.__new__
_DETAIL = Gist.DETAIL


class _Indexes(dict[type[Record], Mapping[str, int]]):
    """Where each field stands in each kind of named tuple."""

    def __missing__(self, kind: type[Record]) -> Mapping[str, int]:
        index = self[kind] = {name: at for at, name in enumerate(kind.__annotations__)}
        return index


_INDEXES = _Indexes()


def changed(record: R, fields: Mapping[str, object]) -> R:
    """`_replace` in a third of the time; it is the engine's commonest call."""
    values, index = [*record], _INDEXES[type(record)]  # type: ignore[misc]
    for name in fields:
        values[index[name]] = fields[name]
    return made(type(record), values)  # type: ignore[type-var]


class Transition(Generic[S, H, P]):
    """A game's subclass has each field of its state `S` under the same name, so that a rule can
    read either. `H` is one player's half of the table, and `P` a pending effect.
    """

    __slots__ = ("agenda", "chain", "events", "fired", "outcome", "sides")

    sides: tuple[H, H]
    outcome: Outcome | None
    # The first effect is the one resolving. Between moves, it is waiting for a choice.
    agenda: tuple[P, ...]
    # How many effects have triggered since the agenda was last empty.
    chain: int
    # Effects that have just triggered, and join the agenda once the present step is done.
    fired: list[P]
    events: list[Event]

    def freeze(self) -> tuple[S, tuple[Event, ...]]:
        """The next position, and what happened on the way. With no agenda, `chain` is 0 again."""
        raise NotImplementedError

    # The log

    def tell(
        self, kind: str, rules: tuple[str, ...], gist: Gist = _DETAIL, /, **facts: object
    ) -> None:
        self.events.append(made(Event, (kind, rules, facts, None, gist)))

    def confide(
        self,
        kind: str,
        rules: tuple[str, ...],
        player: int,
        cards: tuple[object, ...],
        gist: Gist = _DETAIL,
    ) -> None:
        """Tells everyone how many cards moved, and only their owner which."""
        facts = {"player": player, "count": len(cards)}
        self.events.append(made(Event, (kind, rules, facts, {"cards": cards}, gist)))

    # The table

    def change(self, player: int, **fields: object) -> None:
        first, second = self.sides
        if player:
            self.sides = (first, changed(second, fields))
        else:
            self.sides = (changed(first, fields), second)

    # The agenda

    def queue(self, pending: P) -> None:
        """Adds an effect that a player has chosen to use."""
        self.agenda += (pending,)

    def set_off(self, pending: P) -> None:
        """Adds an effect that has triggered by itself."""
        self.fired.append(pending)
        self.chain += 1

    def in_order(self, fired: Sequence[P]) -> Sequence[P]:
        """The order in which effects that triggered together resolve."""
        return fired

    def revise(self, **fields: object) -> None:
        """Changes the effect that is resolving."""
        self.agenda = (changed(self.agenda[0], fields), *self.agenda[1:])

    def advance(self) -> None:
        """Goes on to the next step of the effect that is resolving, or to the next effect."""
        left = self.agenda[0].advanced()
        self.agenda = self.agenda[1:] if left is None else (left, *self.agenda[1:])

    def follow(self, place: Place, to: Place | None) -> None:
        """A piece has moved or left, and no effect may mistake the next one there for it."""
        if self.agenda or self.fired:
            self.agenda = tuple([each.following(place, to) for each in self.agenda])
            self.fired = [each.following(place, to) for each in self.fired]

    def run_agenda(self, run_step: Callable[[Self], bool]) -> None:
        """Resolves effects until none is left, or `run_step` says that a player must choose."""
        while (self.agenda or self.fired) and self.outcome is None:
            if self.fired:
                self.agenda += tuple(self.in_order(self.fired))
                self.fired = []
            if not run_step(self):
                return


def own_fields(state: type[tuple[object, ...]]) -> tuple[str, ...]:
    """The fields of a game's state that its subclass of `Transition` must find room for."""
    return tuple(name for name in state.__annotations__ if name not in Transition.__slots__)
