"""What Ask gives back, and its forms as data, text and HTML."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from tutor.engine import events
from tutor.engine.reference import STANDING_TITLES
from tutor.games import Game
from tutor.judge.working import Worked

EVENT = "event"
TITLES = {**STANDING_TITLES, EVENT: "Event ruling"}
NOT_SURE = "Not sure that this is what you asked. Pick the closest, or ask in other words."


class Setting(NamedTuple):
    """A switch that an answer depends on, with the option in force and what that means."""

    switch: str
    option: str
    text: str
    default: bool


@dataclass(frozen=True)
class Answer:
    """`question` is the tutor's wording of what `text` answers.

    `place` says where to find the deciding clause or ruling, and `scenario` is the id of the board
    that plays the answer out. `text` rests on `rules`, which give it its standing unless it is an
    event's `own`; `related` settle the questions that come next.
    """

    question: str
    text: str
    rules: tuple[str, ...]
    place: str
    scenario: str | None = None
    settings: tuple[Setting, ...] = ()
    notes: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    own: bool = False

    @property
    def standing(self) -> str:
        return EVENT if self.own else events.standing(self.rules)

    @property
    def title(self) -> str:
        return TITLES[self.standing]

    @property
    def citation(self) -> str:
        ids = f" [{', '.join(self.rules)}]" if self.rules else ""
        cited = f"{self.title}{ids}. See {self.place}."
        return f"{cited} Related: {', '.join(self.related)}." if self.related else cited

    def to_dict(self) -> dict[str, object]:
        return {
            "question": self.question,
            "text": self.text,
            "standing": self.standing,
            "rules": [*self.rules, *self.related],
            "related": list(self.related),
            "place": self.place,
            "scenario": self.scenario,
            "switches": [setting._asdict() for setting in self.settings],
            "notes": list(self.notes),
        }

    def paragraphs(self) -> list[str]:
        play = [f"Play it out: {self.scenario}"] if self.scenario else []
        return [self.text, self.citation, *self.notes, *play]


@dataclass(frozen=True, repr=False)
class Answers:
    """Up to three answers, best first. With none, `message` says that it is not covered."""

    question: str
    game: Game
    answers: tuple[Answer, ...] = ()
    # Whether the first answer can be read out as the ruling.
    sure: bool = False
    worked: Worked | None = None
    # The other game, if the question cites a rule of that one.
    elsewhere: Game | None = None

    @property
    def message(self) -> str:
        if self.answers:
            return ""
        if self.elsewhere:
            return f"Not covered: that is a rule of {self.elsewhere.title}. Ask about that game."
        return (
            f"Not covered: the tutor found nothing on this in the {self.game.title} rules. "
            "For event policy, ask the head judge. For a rule, try the words on the cards."
        )

    @property
    def caveat(self) -> str:
        """What to say before answers that are not sure."""
        if self.sure or not self.answers:
            return ""
        if self.worked and not self.answers[0].own:
            return "Not settled yet. Check the clash as it was understood, and what it still needs."
        return NOT_SURE

    def __iter__(self) -> Iterator[Answer]:
        return iter(self.answers)

    def __len__(self) -> int:
        return len(self.answers)

    def __getitem__(self, index: int) -> Answer:
        return self.answers[index]

    def to_dict(self) -> dict[str, object]:
        return {
            "question": self.question,
            "game": self.game.key,
            "covered": bool(self.answers),
            "sure": self.sure,
            "message": self.message,
            "worked": self.worked.to_dict() if self.worked else None,
            "answers": [answer.to_dict() for answer in self.answers],
        }

    def __repr__(self) -> str:
        blocks = ["\n  ".join([answer.question, *answer.paragraphs()]) for answer in self.answers]
        return "\n\n".join(filter(None, [self.message, self.caveat, *blocks]))

    def _repr_html_(self) -> str:
        def paragraphs(lines: Sequence[str]) -> str:
            return "".join(f"<p>{escape(line)}</p>" for line in lines if line)

        blocks = (
            f"<details{'' if rank else ' open'}><summary><b>{escape(answer.question)}</b></summary>"
            f"{paragraphs(answer.paragraphs())}</details>"
            for rank, answer in enumerate(self.answers)
        )
        # The classes keep a notebook from reading dollar signs in the question as mathematics.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p><i>{escape(self.question)}</i></p>'
            f"{paragraphs([self.message, self.caveat])}{''.join(blocks)}</div>"
        )
