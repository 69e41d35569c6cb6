"""The readings of the rulebook that an event may choose between."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, NoReturn

from tutor.engine.document import Doc


class Switch(NamedTuple):
    """A setting of the engine. The first option is the default."""

    name: str
    options: tuple[str, ...]
    interpretations: tuple[str, ...]


class Switches(dict[str, str]):
    """The option in force for every switch of a game. A dict for speed, but frozen."""

    @cached_property
    def _hash(self) -> int:
        return hash(frozenset(self.items()))

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return Switches, (dict(self),)

    def _frozen(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A position's switches cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = _frozen
    clear = pop = popitem = setdefault = update = _frozen


class NotedSwitches(Switches):
    """Notes which switches are read, since no other one can change what comes of the reading.

    It equals only itself, or a cache keyed on the switches would hide a read.
    """

    def __init__(self, switches: Switches) -> None:
        super().__init__(switches)
        self.read: set[str] = set()

    def __getitem__(self, name: str) -> str:
        self.read.add(name)
        return super().__getitem__(name)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)


def read_switches(known: Sequence[Switch], chosen: Doc) -> Switches:
    chosen.only(switch.name for switch in known)
    return _shared(tuple([(s.name, chosen[s.name].choice(s.options, s.options[0])) for s in known]))


# Games under the same readings share one object, which a cache then finds without comparing.
_shared = lru_cache(maxsize=64)(Switches)


def changed(known: Sequence[Switch], switches: Switches) -> dict[str, str]:
    """The switches that are not at their default."""
    return {s.name: switches[s.name] for s in known if switches[s.name] != s.options[0]}
