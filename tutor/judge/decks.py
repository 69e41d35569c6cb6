"""An event's lists, checked under its profile, and the summary of them all."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.wording import plural
from tutor.files.deck_list import DeckList
from tutor.files.profile import Profile
from tutor.files.sheets.csv_text import csv_bytes
from tutor.games import Game
from tutor.games.interfaces.card_rules import Finding
from tutor.judge.deck import DeckReport, check_deck


class CheckedList(NamedTuple):
    file: str
    report: DeckReport
    # False for a file that is no list at all. Its one problem says why.
    read: bool = True

    @property
    def result(self) -> str:
        return "legal" if self.report.legal else "not legal" if self.read else "not read"

    def to_dict(self) -> dict[str, object]:
        return {"file": self.file, **self.report.to_dict(), "read": self.read}


def check_list(
    game: Game, profile: Profile, file: str, read: Callable[[], DeckList]
) -> CheckedList:
    """One file that cannot be read must not stop the others."""
    try:
        deck_list = read()
    except TutorError as error:
        problem = Finding(f"{error.cause} {error.fix}".strip())
        return CheckedList(file, DeckReport((problem,), (), {}), read=False)
    return CheckedList(file, check_deck(game, deck_list, profile.chosen(game), profile.banned))


def tally(lists: Sequence[CheckedList]) -> str:
    results = [each.result for each in lists]
    kinds = [kind for kind in ("legal", "not legal", "not read") if kind in results]
    counts = ", ".join(f"{results.count(kind)} {kind}" for kind in kinds)
    return f"{plural(len(lists), 'list')}: {counts}"


def summary_csv(lists: Sequence[CheckedList], profile: Profile) -> bytes:
    sections = list(dict.fromkeys(section for each in lists for section in each.report.counts))
    rows: list[list[int | str]] = [["File", "Result", *sections, "Problems", "Warnings", "Profile"]]
    for each in lists:
        report = each.report
        counts = (report.counts.get(section, 0) if each.read else "" for section in sections)
        findings = ("\n".join(map(str, found)) for found in (report.problems, report.warnings))
        rows.append([each.file, each.result, *counts, *findings, profile.name])
    return csv_bytes(rows)
