"""Answers a rules question from the game's answer bank."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.events import standing
from tutor.engine.reference import STANDING_TITLES, Interpretation, reference_of
from tutor.games import Game
from tutor.judge.bank import BankEntry
from tutor.judge.lookup import ids_in
from tutor.judge.ranking import ranker_of
from tutor.judge.talk import talk_of

MOST_ANSWERS = 3
MOST_RULES = 5


class Setting(NamedTuple):
    """A switch that an answer depends on, with the option in force and what that means."""

    switch: str
    option: str
    text: str
    default: bool


@dataclass(frozen=True)
class Answer:
    """`question` is the bank's wording of what `text` answers.

    `place` says where the deciding clause is in the publisher's rulebook, and `scenario` is the
    id of the board that plays the answer out. `text` rests on `rules`, which give it its
    standing; `related` settle the questions that come next.
    """

    question: str
    text: str
    rules: tuple[str, ...]
    place: str
    scenario: str | None
    settings: tuple[Setting, ...]
    notes: tuple[str, ...]
    related: tuple[str, ...] = ()

    @property
    def standing(self) -> str:
        return standing(self.rules)

    @property
    def citation(self) -> str:
        cited = f"{STANDING_TITLES[self.standing]} [{', '.join(self.rules)}]. See {self.place}."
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
    answers: tuple[Answer, ...]

    @property
    def message(self) -> str:
        if self.answers:
            return ""
        return (
            f"Not covered: the tutor found nothing on this in the {self.game.title} rules. "
            "For event policy, ask the head judge. For a rule, try the words on the cards."
        )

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
            "message": self.message,
            "answers": [answer.to_dict() for answer in self.answers],
        }

    def __repr__(self) -> str:
        blocks = ("\n  ".join([answer.question, *answer.paragraphs()]) for answer in self.answers)
        return "\n\n".join(blocks) or self.message

    def _repr_html_(self) -> str:
        def paragraphs(lines: Sequence[str]) -> str:
            return "".join(f"<p>{escape(line)}</p>" for line in lines)

        blocks = (
            f"<details{'' if rank else ' open'}><summary><b>{escape(answer.question)}</b></summary>"
            f"{paragraphs(answer.paragraphs())}</details>"
            for rank, answer in enumerate(self.answers)
        )
        # The classes keep a notebook from reading dollar signs in the question as mathematics.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p><i>{escape(self.question)}</i></p>'
            f"{''.join(blocks) or paragraphs([self.message])}</div>"
        )


def ask_question(
    question: str,
    game: Game,
    switches: Mapping[str, str] | None = None,
) -> Answers:
    """`switches` are the event's readings."""
    if not isinstance(question, str):
        raise TutorError(f"The question cannot be {question!r}.", "Give it as text.")
    chosen = game.read_switches(switches)
    found = _by_id(question, game) or ranker_of(game).best(question, MOST_ANSWERS)
    return Answers(question, game, tuple(_answer(e, game, chosen) for e in found))


def _by_id(question: str, game: Game) -> list[BankEntry]:
    """For a question that only asks what a cited rule says, the rule itself."""
    reference, talk = reference_of(game), talk_of(game)
    named, rest = ids_in(reference, question)
    if set(talk.terms(talk.words(rest))[0]) - {"mean"}:
        return []
    found = []
    for entry in [reference.get(rule) for rule in named if rule in reference][:MOST_ANSWERS]:
        clauses = entry.clauses[: MOST_RULES - 1] if isinstance(entry, Interpretation) else ()
        switches = tuple(switch.name for switch in reference.switches_on([entry.id]))
        title, rules = f"{entry.id}: {entry.title}", (*clauses, entry.id)
        found.append(BankEntry(entry.id, title, entry.text, rules, (), switches, None))
    return found


def _answer(entry: BankEntry, game: Game, chosen: Mapping[str, str]) -> Answer:
    reference = reference_of(game)
    text, rules, notes, settings = entry.text, entry.rules, [], []
    for switch in (reference.switches[name] for name in entry.switches):
        option = chosen[switch.name]
        setting = Setting(switch.name, option, switch.options[option], option == switch.default)
        settings.append(setting)
        if setting.default:
            notes.append(f"An event may change this with the switch {switch.name} (now {option}).")
        else:
            lead = f"This event sets {switch.name} to {option}. {setting.text}"
            text = f"{lead} Without that setting: {text}"
            rules = tuple(dict.fromkeys((*rules[: MOST_RULES - 1], switch.interpretations[0])))
    clause = reference.get(rules[0])
    notes += [f"{each.source} differs: {each.other}" for each in reference.conflicts([clause.id])]
    return Answer(
        entry.question,
        text,
        rules,
        f"“{clause.section}” in {reference.rulebook}",
        entry.scenario if all(setting.default for setting in settings) else None,
        tuple(settings),
        tuple(notes),
        tuple(rule for rule in entry.related if rule not in rules)[: MOST_RULES - len(rules)],
    )
