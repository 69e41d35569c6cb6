"""Answers a rules question: from the event's own rulings, by the engine, or from the bank."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.errors import BadData, TutorError
from tutor.engine.events import is_interpretation
from tutor.engine.reference import Interpretation, reference_of
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.files.tutorial import Tutorial
from tutor.games import Game
from tutor.games.interfaces.questions import Working
from tutor.judge.answers import Answer, Answers, Setting
from tutor.judge.bank import BankEntry
from tutor.judge.clues import CUES, LONGEST_QUESTION, Question
from tutor.judge.lookup import game_of_ids, ids_in
from tutor.judge.overruled import overruled_notes
from tutor.judge.own_rulings import find_rulings
from tutor.judge.ranking import Match, ranker_of
from tutor.judge.talk import UNEQUAL, talk_of
from tutor.judge.timeline import work_duration
from tutor.judge.working import Worked

MOST_ANSWERS = 3
MOST_RULES = 5
# How likely a question must be to be on a subject before its numbers are worked out. A clash's
# numbers are evidence enough in themselves; a Level or two could be part of any story.
ON_A_CLASH, ON_A_SUBJECT = 0.1, 0.3
# A number after one of these names something, and is no quantity.
_LABELS = ("level", "turn", "round", "lane", "slot", "gate")


class _Reply(NamedTuple):
    answers: tuple[Answer, ...] = ()
    sure: bool = False
    worked: Worked | None = None


def ask_question(
    question: str, game: Game, profile: Profile = DEFAULT_PROFILE, tutorial: Tutorial | None = None
) -> Answers:
    """The `tutorial` brings its own cards and rulings."""
    if not isinstance(question, str):
        raise TutorError(f"The question cannot be {question!r}.", "Give it as text.")
    text = question[-LONGEST_QUESTION:]
    desk = _Desk(game, profile, tutorial or Tutorial())
    match = ranker_of(game).match(text)
    if not (reply := desk.by_id(text)).answers:
        if other := game_of_ids(game, text):
            return Answers(question, game, elsewhere=other)
        reply = desk.by_match(text, match)
    reply = desk.with_own_rulings(reply, text, match)
    return Answers(question, game, reply.answers[:MOST_ANSWERS], reply.sure, reply.worked)


def _most_telling(rules: Iterable[str]) -> tuple[str, ...]:
    """The first few, keeping the interpretations, which give an answer its standing."""
    cited = list(dict.fromkeys(rules))
    readings = [rule for rule in cited if is_interpretation(rule)][: MOST_RULES - 2]
    clauses = [rule for rule in cited if not is_interpretation(rule)]
    return (*clauses[: MOST_RULES - len(readings)], *readings)


def _joined(first: Answer, second: Answer) -> Answer:
    rules = _most_telling((first.rules[0], second.rules[0], *first.rules, *second.rules))
    related = [rule for rule in dict.fromkeys(first.related + second.related) if rule not in rules]
    return replace(
        first,
        question=f"{first.question} {second.question}",
        text=f"{first.text} {second.text}",
        rules=rules,
        related=tuple(related[: MOST_RULES - len(rules)]),
        settings=tuple(dict.fromkeys(first.settings + second.settings)),
        notes=tuple(dict.fromkeys(first.notes + second.notes)),
    )


def _subjects(game: Game, text: str, match: Match) -> dict[str, float]:
    """Without those that the last clause turns away from, as "does it heal?" does from stacking."""
    ending = ranker_of(game).match(re.split(r"[.,;?!] ", text.strip())[-1])
    talk = talk_of(game)
    if talk.telling.isdisjoint(ending.question.terms - talk.outcomes) or not ending.sure:
        return match.subjects
    last = ending.subjects
    return {key: max(p, last[key]) for key, p in match.subjects.items() if last[key] >= ON_A_CLASH}


def _has_sums(game: Game, question: Question, answer: Answer) -> bool:
    """Whether it gives two or more quantities, which the answer does not speak of."""
    talk, sentences = talk_of(game), (*question.story, *question.asking)
    words = [word for each in sentences for word in each.words]
    if UNEQUAL in question.clues or UNEQUAL in talk.terms(words)[1]:
        return True
    named = {word for word in talk.words(answer.text) if word.isdigit()}
    counts = [b for a, b in pairwise(["", *words]) if b.isdigit() and a not in _LABELS]
    return len(counts) > 1 and not named.issuperset(counts)


class _Desk:
    def __init__(self, game: Game, profile: Profile, tutorial: Tutorial) -> None:
        self.game, self.profile, self.tutorial = game, profile, tutorial
        self.reference, self.switches = reference_of(game), profile.switches_for(game)

    def by_id(self, text: str) -> _Reply:
        """For a question that only asks what a cited rule says, the rule itself."""
        reference, talk = self.reference, talk_of(self.game)
        named, rest = ids_in(reference, text)
        if set(talk.terms(talk.words(rest))[0]) - {"mean"}:
            return _Reply()
        found = []
        for rule in (reference.get(each) for each in named if each in reference):
            clauses = rule.clauses[: MOST_RULES - 1] if isinstance(rule, Interpretation) else ()
            switches = tuple(switch.name for switch in reference.switches_on([rule.id]))
            title, rules = f"{rule.id}: {rule.title}", (*clauses, rule.id)
            found.append(BankEntry(rule.id, title, rule.text, rules, (), switches, None))
        return _Reply(tuple(map(self._written, found[:MOST_ANSWERS])), len(found) == 1)

    def by_match(self, text: str, match: Match) -> _Reply:
        first, *beside = map(self._written, match.best)
        others = [entry for entry in match.chances if entry is not match.best[0]]
        written = (first, *map(self._written, others[: MOST_ANSWERS - 1]))
        if (reply := self._worked_out(text, match)).answers:
            return reply._replace(answers=(*reply.answers, *written))
        if not match.is_covered:
            return _Reply()
        whole = _joined(first, *beside) if beside else first
        # What comes of a rule turns on the numbers, and these were not understood.
        unread = match.best[0].worked_out and _has_sums(self.game, match.question, whole)
        sure = match.sure and not unread
        return _Reply((whole if sure else first, *written[1:]), sure)

    def _worked_out(self, text: str, match: Match) -> _Reply:
        reader, cards = self.game.questions, self.tutorial.cards(self.game)
        outside = any(f"cue:{cue}" in match.question.clues for cue in CUES)
        if reader is None or (outside and not match.is_covered):
            return _Reply()
        subjects = _subjects(self.game, text, match)
        chance = subjects.pop("clash", None)
        if chance is not None and (told := reader.clash(text, cards)):
            try:
                worked = Worked(self.game, told, self.profile)
            except BadData:
                return _Reply()
            # A whole clash with its response speaks for itself, however oddly it is worded.
            whole = told.responses and not worked.missing
            if worked.rules and (whole or (match.is_covered and chance >= ON_A_CLASH)):
                working = Working(f"{'. '.join(worked.given)}.", worked.text, worked.rules)
                answer = self._worked(working, *told.doubts, *told.assumed, *worked.other_readings)
                return _Reply((answer,), not (worked.missing or told.doubts), worked)
        if not match.is_covered:
            return _Reply()
        likeliest = sorted(subjects, key=subjects.__getitem__, reverse=True)
        for subject in (each for each in likeliest if subjects[each] >= ON_A_SUBJECT):
            if subject != "duration":
                result = reader.work(subject, text, cards, self.switches)
            else:
                timed = reader.duration(text)
                result = timed and work_duration(self.game, timed, self.switches)
            if result:
                return _Reply((self._worked(result),), True)
        return _Reply()

    def _worked(self, working: Working, *notes: str) -> Answer:
        rules = _most_telling(working.rules)
        settings = tuple(self._settings(s.name for s in self.reference.switches_on(working.rules)))
        remarks = (*notes, *self._notes(working.rules, () if notes else settings))
        place = self._place(rules)
        return Answer(working.question, working.text, rules, place, None, settings, remarks)

    def _written(self, entry: BankEntry) -> Answer:
        text, rules, scenario = entry.text, entry.rules, entry.scenario
        settings = tuple(self._settings(entry.switches))
        for setting in (each for each in settings if not each.default):
            lead = f"This event sets {setting.switch} to {setting.option}. {setting.text}"
            reading = self.reference.switches[setting.switch].interpretations[0]
            text, scenario = f"{lead} Without that setting: {text}", None
            rules = tuple(dict.fromkeys((*rules[: MOST_RULES - 1], reading)))
        return Answer(
            entry.question,
            text,
            rules,
            self._place(rules),
            None if self.profile.overruling(rules) else scenario,
            settings,
            tuple(self._notes(rules, settings)),
            tuple(rule for rule in entry.related if rule not in rules)[: MOST_RULES - len(rules)],
        )

    def _settings(self, names: Iterable[str]) -> Iterator[Setting]:
        for switch in (self.reference.switches[name] for name in names):
            option = self.switches[switch.name]
            yield Setting(switch.name, option, switch.options[option], option == switch.default)

    def _notes(self, rules: Sequence[str], settings: Iterable[Setting]) -> Iterator[str]:
        yield from overruled_notes(self.game, self.profile, rules)
        for each in (setting for setting in settings if setting.default):
            yield f"An event may change this with the switch {each.switch} (now {each.option})."
        for difference in self.reference.conflicts(rules[:1]):
            yield f"{difference.source} differs: {difference.other}"

    def _place(self, rules: Sequence[str]) -> str:
        return f"“{self.reference.get(rules[0]).section}” in {self.reference.rulebook}"

    def with_own_rulings(self, reply: _Reply, text: str, match: Match) -> _Reply:
        rests_on = reply.answers[0].rules if reply.answers else ()
        if reply.worked:
            rests_on = reply.worked.rules
        found = find_rulings(text, match.question, rests_on, self.game, self.profile, self.tutorial)
        ahead = [each for each in found if each.bears or not reply.sure]
        behind = [each.answer for each in found if each not in ahead]
        if not ahead:
            return reply._replace(answers=(*reply.answers[:1], *behind, *reply.answers[1:]))
        # One place is kept for what the rules themselves say.
        first = [each.answer for each in ahead][: MOST_ANSWERS - len(reply.answers[:1])]
        sure = ahead[0].settles and not any(each.settles for each in ahead[1:])
        return _Reply((*first, *reply.answers), sure, reply.worked)
