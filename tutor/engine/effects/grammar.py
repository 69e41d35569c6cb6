"""A vocabulary's phrases, ready to read terms from words and to write them back."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from tutor.engine.effects import patterns
from tutor.engine.effects.blanks import blanks_of
from tutor.engine.effects.descriptions import NUMBERS
from tutor.engine.effects.model import Phrase, Role, Term, Vocabulary
from tutor.engine.effects.patterns import Blank, Pattern, Readings, Words, words_of
from tutor.engine.transition import changed

HEADERS: tuple[Role, ...] = ("cost", "trigger", "timing", "condition")
STEP: tuple[Role, ...] = ("step",)
MOST_CONDITIONS = 4


class Form(NamedTuple):
    """A phrase with all that may stand around it."""

    phrase: Phrase
    pattern: Pattern
    needs: frozenset[str]


def scales(phrase: Phrase) -> bool:
    """Whether “for each” may multiply its number."""
    return phrase.role == "step" and ("{n}" in phrase.pattern or "{signed}" in phrase.pattern)


def _whole(phrase: Phrase, core: str) -> str:
    if phrase.role != "step":
        return core
    per = "[for each {count}]" if scales(phrase) else ""
    lasts = "[{duration}] [{stacking}]" if phrase.lasts else ""
    return f"[{{may}}] {core} {per} {lasts} [{{instead}}] [{{conditions}}]"


class Grammar:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.blanks = blanks_of(vocabulary) | {
            "count": Blank("For each", self._count, self._say_count, self._examples("count")),
            "conditions": Blank(
                "Only if", self._conditions, self._say_conditions, self._examples("condition")
            ),
        }
        self.forms: dict[Role, list[Form]] = {}
        for phrase in vocabulary.phrases:
            pattern = patterns.compiled(_whole(phrase, phrase.pattern), self.blanks)
            form = Form(phrase, pattern, patterns.needed(pattern))
            self.forms.setdefault(phrase.role, []).append(form)

    def _examples(self, role: Role) -> Callable[[], list[str]]:
        return lambda: [example_of(self.vocabulary, form.phrase) for form in self.forms[role]]

    @cached_property
    def known(self) -> Collection[str]:
        """Every word that an effect can hold, to mend a slip with."""
        spelled = [phrase.pattern for phrase in self.vocabulary.phrases]
        spelled += [spelling for words in self.vocabulary.words.values() for spelling in words]
        spelled += [option for blank in self.blanks.values() for option in blank.options()]
        spelled += [*NUMBERS, f"{self.vocabulary.piece}s this all every round turn"]
        text = re.sub(r"\{\w{2,}\}", " ", " ".join(spelled).lower())
        text = re.sub(r"(\w+)\{s\}", r"\1 \1s", text)
        return dict.fromkeys(re.findall(r"[a-z']{2,}|\ba\b", text))

    def terms(self, role: Role, words: Words, at: int = 0) -> Iterator[tuple[int, Phrase, Term]]:
        present = frozenset(words[at:])
        for phrase, pattern, needs in self.forms.get(role, ()):
            if needs <= present:
                for end, fields in patterns.read(pattern, words, at, phrase.given):
                    yield end, phrase, changed(Term(phrase.op), fields)

    def _count(self, words: Words, at: int) -> Readings:
        for end, _, term in self.terms("count", words, at):
            yield end, {"per": term}

    def _say_count(self, term: Term, spoken: bool) -> str:
        return written(self, "count", term.per, spoken) if term.per else ""

    def _conditions(self, words: Words, at: int, before: tuple[Term, ...] = ()) -> Readings:
        for end, _, term in self.terms("condition", words, at):
            yield end, {"conditions": (*before, term)}
            if words[end : end + 1] == ("and",) and len(before) + 1 < MOST_CONDITIONS:
                yield from self._conditions(words, end + 1, (*before, term))

    def _say_conditions(self, term: Term, spoken: bool) -> str:
        return " and ".join(written(self, "condition", each, spoken) for each in term.conditions)


grammar_of = cache(Grammar)


def example_of(vocabulary: Vocabulary, phrase: Phrase) -> str:
    """The phrase's example, in this game's words."""
    first = {name: next(iter(words), "") for name, words in vocabulary.words.items()}
    return phrase.example.format(**first, piece=vocabulary.piece)


@lru_cache(maxsize=16384)
def match(grammar: Grammar, roles: Sequence[Role], text: str) -> tuple[Phrase, Term] | None:
    words = words_of(text)
    for role in roles:
        for end, phrase, term in grammar.terms(role, words):
            if end == len(words):
                return phrase, term
    return None


@lru_cache(maxsize=16384)
def _canonical(grammar: Grammar, role: Role, term: Term) -> tuple[Phrase, str]:
    """The first phrase whose words for the term read back as that term."""
    ways = [
        (phrase, pattern)
        for phrase, pattern, _ in grammar.forms[role]
        if phrase.op == term.op and all(getattr(term, k) == v for k, v in phrase.given.items())
    ]
    for phrase, pattern in ways:
        text = patterns.with_articles(patterns.write(pattern, term, False))
        if phrase is ways[-1][0] or match(grammar, (role,), text) == (phrase, term):
            return phrase, text
    raise ValueError(f"No phrase writes {term}.")


@cache
def _sentence(grammar: Grammar, whole: str) -> Pattern:
    return patterns.compiled(whole, grammar.blanks)


@lru_cache(maxsize=16384)
def written(grammar: Grammar, role: Role, term: Term, spoken: bool) -> str:
    """A term in its one canonical spelling or, if `spoken`, as the card reads."""
    phrase, text = _canonical(grammar, role, term)
    if not spoken:
        return text
    text = patterns.write(_sentence(grammar, _whole(phrase, phrase.says)), term, True)
    # "You may" can only go before a command.
    if term.optional and phrase.says.startswith(("{", "the ", "your ", "it ")):
        text = text.replace("you may", "if you choose,", 1)
    return patterns.with_articles(text)
