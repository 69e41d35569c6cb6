"""The answer bank: short answers, each with the ways in which players ask for it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property

from tutor.engine.events import is_interpretation, standing
from tutor.engine.reference import reference_of
from tutor.files.answer_boards import board_id
from tutor.games import Game


@dataclass(frozen=True, eq=False)
class BankEntry:
    """`text` rests on `rules`, the deciding clause first, and `switches` could change it.

    `related` settle the questions that come next. They do not affect the standing.
    `scenario` is the id of the board that plays the answer out. `settles` are the other entries
    whose questions this text answers too.
    """

    id: str
    question: str
    text: str
    rules: tuple[str, ...]
    asked: tuple[str, ...]
    switches: tuple[str, ...]
    scenario: str | None
    related: tuple[str, ...] = ()
    settles: tuple[str, ...] = ()
    # The subject under which a question for this answer may have numbers to work out.
    worked_out: str = ""

    @property
    def standing(self) -> str:
        return standing(self.rules)

    @cached_property
    def crux(self) -> str:
        """The id that decides it: its interpretation if it has one, else its first clause."""
        return next(filter(is_interpretation, self.rules), self.rules[0])

    def is_beside(self, other: BankEntry) -> bool:
        """Whether the two rest on one rule, and so read well together."""
        return not {*self.rules, *self.related}.isdisjoint((*other.rules, *other.related))


@cache
def bank_of(game: Game) -> tuple[BankEntry, ...]:
    switches_on = reference_of(game).switches_on
    return tuple(
        BankEntry(
            key,
            row["question"],
            row["answer"],
            tuple(row["rules"]),
            tuple(row["asked"]),
            tuple(row.get("switches", [switch.name for switch in switches_on(row["rules"])])),
            None if "no-board" in row else board_id(game, key),
            tuple(row.get("related", ())),
            tuple(row.get("settles", ())),
            row.get("worked-out", ""),
        )
        for topic in game.data("answers")["topics"]
        for key, row in game.data(f"answers-{topic}").items()
    )
