"""The judge's exam: a fixed paper of drills, marked by rulebook section."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import cycle, islice, zip_longest
from random import Random
from typing import NamedTuple

from tutor.engine.document import Doc
from tutor.engine.switches import Switches, changed
from tutor.games import Game
from tutor.learn.drills import Question, question_on, sections_of, topics_of
from tutor.learn.drills_schedule import answered
from tutor.learn.progress import Practice

FORMAT = 1
QUESTIONS = 20
_SEEDS = 10**9


class Answer(NamedTuple):
    text: str
    right: bool


class Mark(NamedTuple):
    right: int
    asked: int


class Exam(NamedTuple):
    """It keeps its own switches, so that a change of profile cannot alter a paper under way."""

    game: Game
    profile: str
    switches: Switches
    # Each question's clause and seed.
    paper: tuple[tuple[str, int], ...]
    answers: tuple[Answer, ...] = ()

    @property
    def finished(self) -> bool:
        return len(self.answers) >= len(self.paper)

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)

    def question(self, number: int) -> Question:
        return question_on(self.game, *self.paper[number], self.switches)

    def answering(self, text: str) -> Exam:
        right = text == self.question(len(self.answers)).answer
        return self._replace(answers=(*self.answers, Answer(text, right)))

    def mark(self, *rules: str) -> Mark:
        pairs = zip(self.paper, self.answers, strict=False)
        rights = [answer.right for (rule, _), answer in pairs if rule in rules]
        return Mark(sum(rights), len(rights))

    def report(self) -> dict[str, Mark]:
        marks = {section: self.mark(*rules) for section, rules in sections_of(self.game).items()}
        return {section: mark for section, mark in marks.items() if mark.asked}

    def practised(self, practice: Mapping[str, Practice]) -> Mapping[str, Practice]:
        """The drills' record with these answers in it. Misses go last, so that each comes back."""
        pairs = zip(self.paper, self.answers, strict=False)
        for (rule, _), answer in sorted(pairs, key=lambda pair: not pair[1].right):
            practice = answered(practice, rule, answer.right)
        return practice

    def to_data(self) -> dict[str, object]:
        return {
            "profile": self.profile,
            "switches": changed(self.game.switches, self.switches),
            "paper": [{"rule": rule, "seed": seed} for rule, seed in self.paper],
            "answers": [answer._asdict() for answer in self.answers],
        }


def set_exam(game: Game, profile: str, switches: Switches, seed: int) -> Exam:
    """Every section gets a question before any gets a second, and likewise every rule."""
    chance = Random(seed)
    sections = [chance.sample(rules, len(rules)) for rules in sections_of(game).values()]
    spread = [rule for turn in zip_longest(*sections) for rule in turn if rule]
    rules = list(islice(cycle(spread), QUESTIONS))
    chance.shuffle(rules)
    return Exam(game, profile, switches, tuple((rule, chance.randrange(_SEEDS)) for rule in rules))


def read_exam(game: Game, data: Mapping[str, object]) -> Exam:
    doc = Doc(data)
    paper = tuple(
        (each["rule"].choice(tuple(topics_of(game))), each["seed"].number(most=_SEEDS))
        for each in doc["paper"].items()
    )
    answers = tuple(Answer(a["text"].text(), a["right"].flag()) for a in doc["answers"].items())
    if not paper or len(answers) > len(paper):
        doc.fail("The answers do not fit the paper.")
    return Exam(game, doc["profile"].text(), game.read_switches(doc["switches"]), paper, answers)
