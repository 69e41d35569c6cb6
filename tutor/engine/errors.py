"""The errors a user can cause."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

from tutor.engine.events import Refusal

if TYPE_CHECKING:
    from tutor.engine.wording import Explanation

DataPath = tuple[str | int, ...]


class TutorError(Exception):
    """Base of every error a user can cause. Its text names the place, the cause and the fix."""

    def __init__(self, cause: str, fix: str = "", place: str = "") -> None:
        super().__init__(cause, fix, place)
        self.cause = cause
        self.fix = fix
        self.place = place

    def __str__(self) -> str:
        message = f"{self.cause} {self.fix}".strip()
        return f"{self.place}: {message}" if self.place else message


class BadData(TutorError):
    """A fault at `path` in nested data. Whoever read the file turns the path into a line."""

    def __init__(
        self, cause: str, fix: str = "", path: DataPath = (), rules: Sequence[str] = ()
    ) -> None:
        super().__init__(cause, fix, ".".join(map(str, path)))
        self.args = (cause, fix, path, rules)
        self.path = path
        self.rules = tuple(rules)


class IllegalAction(TutorError):
    """A move that cannot be played. `reasons` holds every reason, each with its clauses."""

    def __init__(self, reasons: Sequence[Explanation]) -> None:
        super().__init__(" ".join(map(str, reasons)))
        self.args = (reasons,)
        self.reasons = tuple(reasons)

    @property
    def refusals(self) -> tuple[Refusal, ...]:
        """The reasons as data."""
        return tuple(each.event for each in self.reasons if isinstance(each.event, Refusal))


class MalformedMove(IllegalAction):
    """The text is not move notation."""


class AmbiguousMove(IllegalAction):
    """The text fits more than one legal move."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to an error, or "" when nothing is close."""
    spellings = {each.casefold(): each for each in known}
    # Two long names share many letters by chance.
    cutoff = 0.6 if len(word) < 10 else 0.65
    close = get_close_matches(word.casefold()[:200], spellings, n=1, cutoff=cutoff)
    return f"Did you mean “{spellings[close[0]]}”?" if close else ""


def suggest(word: str, known: Iterable[str]) -> str:
    """A fix for an unknown word: the nearest one, and the full list when it is short."""
    options = list(known)
    listed = f"Use one of: {', '.join(options)}." if 0 < len(options) <= 24 else ""
    return f"{did_you_mean(word, options)} {listed}".strip()
