"""Text that an effect has left on a piece or a player, such as “this Rider cannot Dodge”."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple, cast

from tutor.engine.document import Doc
from tutor.engine.effects.model import SELF, Term, Until, Vocabulary
from tutor.engine.effects.parser import read_term
from tutor.engine.effects.text import say_term, type_term
from tutor.engine.errors import TutorError
from tutor.engine.wording import plural

# How a board states each ending that is not a number of rounds.
ENDINGS = {"next-turn": "next turn ends", "permanent": "never", "attack": "attack ends"}
_MARKS = {
    **dict.fromkeys(("immune", "resist", "steadfast"), "immune"),
    "cannot": "cannot",
    "reduce": "armour",
    "survive": "survives",
}


class Grant(NamedTuple):
    step: Term
    source: str
    # The rounds or turns left, counting this one; 0 for the rest of this turn.
    rounds: int = 0
    until: Until = ""

    @property
    def waits(self) -> bool:
        """Whether it is for a next attack or payment, and so is used up by one."""
        return self.step.scope == "next"


def ending(step: Term, own_turn: bool) -> Until:
    """When what the step leaves behind ends, if not with this turn or after its rounds."""
    if step.scope == "this":
        return "attack"
    if step.until == "turn" or (step.until == "next-turn" and not own_turn):
        return ""
    waits = step.scope == "next" and not (step.until or step.rounds)
    return "permanent" if waits else step.until


def _bare(step: Term) -> Term:
    target, scope = step.target and SELF, step.scope
    if scope == "this":
        target, scope = SELF, "all"
    return Term(
        step.op,
        target,
        step.amount,
        step.word,
        step.traits,
        second=step.second,
        scope=scope,
        only=step.only,
    )


def grant_of(step: Term, source: str, own_turn: bool) -> Grant:
    return Grant(_bare(step), source, step.rounds, ending(step, own_turn))


def taken_up(grant: Grant) -> Grant:
    """One that waited for the next attack, now that its piece is making it."""
    return Grant(grant.step._replace(target=SELF, scope="all"), grant.source, 0, "attack")


def aged(rounds: int, until: Until, counts: bool = True) -> tuple[int, Until] | None:
    """What is left of a duration as a turn ends, if anything. `counts` if a round ends too."""
    if until in ("permanent", "next-turn"):
        return rounds, "permanent" if until == "permanent" else ""
    return (rounds - counts, until) if rounds - counts > 0 else None


def text_of(vocabulary: Vocabulary, grant: Grant) -> str:
    text = say_term(vocabulary, "step", grant.step)
    return text[0].upper() + text[1:]


def time_left(vocabulary: Vocabulary, rounds: int, until: Until, waits: bool = False) -> str:
    """For a mark on the playmat."""
    if until == "permanent":
        return "until used" if waits else "for good"
    if until:
        return f"this {vocabulary.clash}" if until == "attack" else "2 turns"
    return plural(rounds, vocabulary.period) if rounds else "this turn"


def mark_of(vocabulary: Vocabulary, grant: Grant) -> str:
    """Short enough for a phone's narrow lanes. A notice under the table gives the whole text."""
    what = _MARKS.get(grant.step.op, "attacks")
    return f"{what} · {time_left(vocabulary, grant.rounds, grant.until, grant.waits)}"


def read_ending(doc: Doc) -> Until:
    spellings = {spelling: until for until, spelling in ENDINGS.items()}
    return cast(Until, doc.choice(spellings, "") if doc.value else "")


def read_grant(doc: Doc, vocabulary: Vocabulary, ops: Collection[str], on_piece: bool) -> Grant:
    periods = f"{vocabulary.period}s"
    doc.only(("text", periods, "ends", "source"))
    try:
        step = read_term(vocabulary, doc["text"].text())
    except TutorError as error:
        doc["text"].fail(error.cause, error.fix)
    if step.op not in ops or step != _bare(step) or bool(step.target) != on_piece:
        discount = f"discount {next(iter(vocabulary.words['spending']))} by 1"
        example = "make self immune to enemy effects" if on_piece else discount
        doc["text"].fail(
            f"This is not text that can stay on this {vocabulary.piece if on_piece else 'player'}.",
            f"Write it with no duration or condition, as in “{example}”.",
        )
    source = doc["source"].text("an earlier effect")
    return Grant(step, source, doc[periods].number(0, most=99), read_ending(doc["ends"]))


def write_grant(vocabulary: Vocabulary, grant: Grant) -> dict[str, object]:
    entries = {
        "text": type_term(vocabulary, "step", grant.step),
        f"{vocabulary.period}s": grant.rounds,
        "ends": ENDINGS.get(grant.until),
        "source": grant.source,
    }
    return {key: value for key, value in entries.items() if value}
