"""One clause of a parsed sentence: the facts that the grammar found in it."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from tutor.printed.grammar import Facts
from tutor.printed.reading import Unread

# Where a clause has wording for several situations, the first of these that applies is used.
SITUATIONS = (
    "attack", "success", "opponent", "fallen", "active", "offstage", "once", "striking",
    "triggered", "chosen", "shared", "paid", "spent", "passive",
)  # fmt: skip
# The wording of a clause that needs no words in the vocabulary.
NOTHING = "-"


class Clause:
    __slots__ = ("_by_key", "facts")

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self._by_key: dict[str, list[str | Facts]] = {}
        for key, value in facts:
            values = self._by_key.setdefault(key, [])
            if value not in values:
                values.append(value)

    def __contains__(self, key: str) -> bool:
        return key in self._by_key

    @property
    def stated(self) -> Collection[str]:
        return self._by_key.keys()

    def values(self, key: str) -> list[str | Facts]:
        return self._by_key.get(key, [])

    def word(self, key: str, default: str = "") -> str:
        if not (values := self._by_key.get(key)):
            return default
        if len(values) > 1 or not isinstance(values[0], str):
            raise Unread("It says two things where there is room for one.")
        return values[0]

    def parts(self, key: str) -> list[Clause]:
        return [Clause(value) for value in self.values(key) if not isinstance(value, str)]

    def part(self, key: str) -> Clause | None:
        if len(parts := self.parts(key)) > 1:
            raise Unread("It says two things where there is room for one.")
        return parts[0] if parts else None

    def without(self, *keys: str) -> Clause:
        return Clause(tuple(fact for fact in self.facts if fact[0] not in keys))

    def plus(self, *facts: tuple[str, str | Facts]) -> Clause:
        return Clause((*self.facts, *facts))

    def filled_from(self, other: Clause, *keys: str) -> Clause:
        """With what the other says on those of these matters that it leaves unsaid."""
        return self.plus(*(fact for fact in other.facts if fact[0] in keys and fact[0] not in self))

    def situation(self, present: Collection[str]) -> str:
        """The situation whose wording applies; "" for the usual wording."""
        for name in SITUATIONS:
            if name in present and f"@{name}" in self._by_key:
                return name
        return ""

    def wording(self, present: Collection[str]) -> str:
        if name := self.situation(present):
            return self.word(f"@{name}")
        if "say" not in self or "opponent" in present:
            raise Unread("The engine cannot do this here.")
        return self.word("say")

    def spread(self) -> Iterator[Clause]:
        """One clause for each thing that it lists: "+10 Attack and Speed" is two."""
        if "each" in self:
            rest = self.without("each")
            for part in self.parts("each"):
                yield from rest.plus(*part.facts).spread()
            return
        for key in ("who", "stat"):
            if len(values := self.values(key)) > 1:
                for value in values:
                    yield from self.without(key).plus((key, value)).spread()
                return
        if (who := self.part("who")) and who.word("pick") in ("each", "plural"):
            # "Fire and Wind Riders" are two groups.
            for either in (trait for trait in who.parts("trait") if "one" in trait):
                others = tuple(fact for fact in who.facts if fact != ("trait", either.facts))
                for symbol in either.values("one"):
                    yield self.without("who").plus(("who", (*others, ("trait", symbol))))
                return
        yield self


def stated_anywhere(facts: Facts, key: str) -> Iterator[str]:
    """Each value of a key, at any depth."""
    for name, value in facts:
        if not isinstance(value, str):
            yield from stated_anywhere(value, key)
        elif name == key:
            yield value
