"""A judge's record of calls. Each keeps the very words that were given, whatever changes later."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from tutor.engine.document import Doc
from tutor.engine.errors import BadData, TutorError
from tutor.engine.names import fold
from tutor.files.limits import LARGEST_SAVED
from tutor.files.sheets.csv_text import csv_bytes
from tutor.files.sheets.delimited import exact_rows
from tutor.files.text import decode
from tutor.games import GAME_KEYS

FORMAT = 1
LONGEST_LABEL = 40
LONGEST_NOTE = 2_000
ID = re.compile(r"call-[0-9a-f]{12}")
_HEADINGS = {"id", "time", "kind", "text"}


class Kind(StrEnum):
    VERDICT = "verdict"
    ANSWER = "answer"
    DISPUTE = "dispute"


class Given(NamedTuple):
    """What the tutor said, and under which profile."""

    kind: Kind
    game: str
    profile: str
    headline: str
    text: str
    # What opens it in its own tab again: a link's fragment, or the question that was asked.
    source: str


class Call(NamedTuple):
    id: str
    # With the offset of the judge's own clock.
    time: datetime
    given: Given
    round: str = ""
    table: str = ""
    note: str = ""
    judge: str = ""

    @classmethod
    def of(cls, given: Given, time: datetime) -> Call:
        return cls(f"call-{secrets.token_hex(6)}", time.replace(microsecond=0), given)

    @property
    def place(self) -> str:
        parts = {"Round": self.round, "Table": self.table}
        return ", ".join(f"{name} {value}" for name, value in parts.items() if value)

    def has(self, words: str) -> bool:
        """Whether every word is in it. “table 4” and “round 2” ask for just that one."""
        wanted = fold(words)
        for name, value in (("round", self.round), ("table", self.table)):
            if found := re.search(rf"\b{name} ?(\d\w*)", wanted):
                if found[1] != fold(value):
                    return False
                wanted = wanted.replace(found[0], " ")
        given, time = self.given, f"{self.time:%Y-%m-%d %H:%M}"
        own = [self.place, self.note, self.judge, time, given.kind, given.profile]
        held = fold(" ".join([*own, given.headline, given.text]))
        return all(word in held for word in wanted.replace(",", " ").split())

    def to_data(self) -> dict[str, str]:
        given = self.given
        return {
            "time": self.time.isoformat(),
            "round": self.round,
            "table": self.table,
            "judge": self.judge,
            "kind": str(given.kind),
            "call": given.headline,
            "note": self.note,
            "profile": given.profile,
            "game": given.game,
            "text": given.text,
            "source": given.source,
            "id": self.id,
        }


def read_call(data: Mapping[str, str]) -> Call:
    doc = Doc(data)

    def said(key: str) -> str:
        return str(doc[key].value or "")

    if not ID.fullmatch(said("id")):
        doc["id"].fail("Its Id is missing or was changed.")
    try:
        time = datetime.fromisoformat(said("time"))
    except ValueError:
        doc["time"].fail(f"Its Time, “{said('time')[:40]}”, is not like 2030-05-01T14:05+02:00.")
    kind, game = Kind(doc["kind"].choice(tuple(Kind))), doc["game"].choice(GAME_KEYS)
    given = Given(kind, game, said("profile"), said("call"), said("text"), said("source"))
    time = time if time.tzinfo else time.astimezone()
    return Call(said("id"), time, given, said("round"), said("table"), said("note"), said("judge"))


def merged(ours: Call, theirs: Call) -> Call:
    """One call as two judges hold it. Blanks are filled, and neither note is lost."""
    notes = [ours.note, *(() if theirs.note in ours.note else [theirs.note])]
    return ours._replace(
        round=ours.round or theirs.round,
        table=ours.table or theirs.table,
        judge=ours.judge or theirs.judge,
        note=theirs.note if ours.note in theirs.note else " / ".join(notes),
    )


def calls_csv(calls: Iterable[Call]) -> bytes:
    """For a spreadsheet, and for another judge to merge."""
    rows = [{**call.to_data(), "format": str(FORMAT)} for call in calls]
    return csv_bytes([[key.capitalize() for key in rows[0]], *(row.values() for row in rows)])


def _headings(cells: Sequence[str]) -> int:
    return len(_HEADINGS & {fold(cell[:40]).strip('" ') for cell in cells})


def _rows(text: str, name: str) -> Iterator[tuple[int, dict[str, str]]]:
    """A spreadsheet may have saved it again, with its own separator and a title above."""
    try:
        rows = exact_rows(text, _headings)
    except TutorError as error:
        place = ", ".join(filter(None, (name, error.place)))
        raise TutorError(error.cause, error.fix, place) from None
    keys: list[str] = []
    for number, cells in rows:
        if _headings(cells) == len(_HEADINGS):
            keys = [fold(cell) for cell in cells]
        elif keys:
            yield number, dict(zip(keys, cells, strict=False))
    if not keys:
        fix = "Choose a file that “Save as CSV” wrote in the Calls tab."
        raise TutorError("This is not a record of calls.", fix, name)


def read_calls(content: bytes, name: str) -> tuple[list[Call], list[str]]:
    """The calls in a file, and what is wrong with each row that is left out."""
    calls, problems = [], []
    for number, row in _rows(decode(content, name, LARGEST_SAVED), name):
        # A row of totals has no id, and may have summed the formats.
        version = row.get("format", "")[:9] if row.get("id") else ""
        if version.isdecimal() and int(version) > FORMAT:
            raise TutorError("A newer release wrote this file.", "Upgrade the tutor.", name)
        try:
            calls += [read_call(row)] if any(row.values()) else []
        except BadData as error:
            problems.append(f"Row {number}: {error.cause}")
    return calls, problems
