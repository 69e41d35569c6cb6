"""What a learner has done. The app, its file and a static site all hold the same JSON."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from tutor.engine.errors import TutorError
from tutor.files.limits import LARGEST_SAVED, OverLimit, parse_json
from tutor.files.text import decode

FORMAT = 1
FILE_NAME = "tutor-progress.json"
_KEYS = ("stars", "last", "drills", "trainer")
_MOST = 10**9
_FIX = "Choose a file that the tutor saved, such as tutor-progress.json."
T = TypeVar("T")


class Practice(NamedTuple):
    """The drills on one rule, or the tries at one mined puzzle."""

    asked: int = 0
    missed: int = 0
    # Right answers still needed to make up for a miss.
    owed: int = 0
    # While any is owed: the number of the game's drill at which the rule comes back.
    due: int = 0


@dataclass(frozen=True)
class Progress:
    # The best stars by scenario id. Ids that this tutorial lacks are kept.
    stars: Mapping[str, int] = field(default_factory=dict)
    # The lesson or puzzle last opened, by game.
    last: Mapping[str, str] = field(default_factory=dict)
    # By game, then by clause.
    drills: Mapping[str, Mapping[str, Practice]] = field(default_factory=dict)
    # Keys that another release added, which pass through untouched.
    others: Mapping[str, object] = field(default_factory=dict)
    # By game, then by the id of a mined puzzle.
    trainer: Mapping[str, Mapping[str, Practice]] = field(default_factory=dict)

    def with_stars(self, id: str, stars: int) -> Progress:
        return self.merged(Progress({id: stars}))

    def with_last(self, game: str, id: str) -> Progress:
        return replace(self, last={**self.last, game: id})

    def with_drills(self, game: str, practice: Mapping[str, Practice]) -> Progress:
        return self.merged(Progress(drills={game: _capped(practice)}))

    def with_trainer(self, game: str, results: Mapping[str, Practice]) -> Progress:
        return self.merged(Progress(trainer={game: _capped(results)}))

    def merged(self, other: Progress) -> Progress:
        """The best of both. Merging the same one twice changes nothing."""
        return Progress(
            _joined(self.stars, other.stars, max),
            {**other.last, **self.last},
            _joined(self.drills, other.drills, lambda a, b: _joined(a, b, max)),
            {**other.others, **self.others},
            _joined(self.trainer, other.trainer, lambda a, b: _joined(a, b, max)),
        )

    def to_data(self) -> dict[str, object]:
        own = {"stars": dict(self.stars), "last": dict(self.last), "drills": _plain(self.drills)}
        return {**self.others, **own, **({"trainer": _plain(self.trainer)} if self.trainer else {})}

    def to_file(self) -> str:
        """Not indented: that would multiply the size of whatever `others` holds."""
        entry = {"format": FORMAT, "data": self.to_data()}
        return json.dumps(entry, ensure_ascii=False, separators=(",", ":")) + "\n"


def _capped(practice: Mapping[str, Practice]) -> dict[str, Practice]:
    return {key: Practice(*(min(n, _MOST) for n in each)) for key, each in practice.items()}


def _plain(games: Mapping[str, Mapping[str, Practice]]) -> dict[str, object]:
    return {
        game: {key: practice._asdict() for key, practice in records.items()}
        for game, records in games.items()
    }


def _joined(a: Mapping[str, T], b: Mapping[str, T], best: Callable[[T, T], T]) -> dict[str, T]:
    return {**a, **{key: best(a[key], each) if key in a else each for key, each in b.items()}}


def _damaged(key: str, wanted: str) -> TutorError:
    return TutorError(f"This progress is damaged: “{key[:80]}” should be {wanted}.", _FIX)


def _table(key: str, value: object, read: Callable[[str, object], T]) -> dict[str, T]:
    if value is not None and not isinstance(value, dict):
        raise _damaged(key, "a table")
    return {name: read(name, each) for name, each in (value or {}).items()}


def _number(key: str, value: object, least: int = 0, most: int = _MOST) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not least <= value <= most
        or value % 1
    ):
        raise _damaged(key, f"a whole number from {least} to {most}")
    return int(value)


def _id(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise _damaged(key, "a scenario's id")
    return value


def _practice(rule: str, value: object) -> Practice:
    counts = _table(rule, value, lambda _, each: each)
    return Practice(*(_number(name, counts.get(name, 0)) for name in Practice._fields))


def read_progress(data: object) -> Progress:
    """The `data` of an entry or a file. Raises TutorError if any of it is damaged."""
    if not isinstance(data, dict):
        raise _damaged("data", "a table")
    others = {key: each for key, each in data.items() if key not in _KEYS}
    try:
        # A static site could not read back what only Python takes for JSON.
        json.dumps(others, allow_nan=False)
    except ValueError:
        raise _damaged("data", "plain JSON") from None
    return Progress(
        _table("stars", data.get("stars"), lambda id, stars: _number(id, stars, 1, 3)),
        _table("last", data.get("last"), _id),
        _table("drills", data.get("drills"), lambda game, rules: _table(game, rules, _practice)),
        others,
        _table("trainer", data.get("trainer"), lambda game, ids: _table(game, ids, _practice)),
    )


def parse_progress(content: bytes, name: str = FILE_NAME) -> Progress:
    text = decode(content, name, LARGEST_SAVED)
    try:
        entry = parse_json(text)
    except OverLimit as error:
        raise TutorError(f"This is not a progress file. {error.cause}", _FIX, name) from None
    except ValueError as error:
        place = f"{name}:{error.lineno}" if isinstance(error, json.JSONDecodeError) else name
        cause = "This is not a progress file, or its JSON is broken."
        raise TutorError(cause, _FIX, place) from None
    version = entry.get("format") if isinstance(entry, dict) else None
    if isinstance(version, int) and version > FORMAT:
        cause = "A newer release of the tutor saved this progress."
        raise TutorError(cause, "Update the tutor to open it.", name)
    if version != FORMAT or "data" not in entry:
        cause = f"This is not a progress file: it lacks “data”, or a “format” of {FORMAT}."
        raise TutorError(cause, _FIX, name)
    try:
        return read_progress(entry["data"])
    except TutorError as error:
        raise TutorError(error.cause, _FIX, name) from None
