"""The pattern of a phrase, which both reads a term from words and writes it back."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.engine.effects.model import Term
from tutor.engine.names import fold

Words = tuple[str, ...]
Fields = Mapping[str, object]
# Each way to read something from a place in the words: where it ends, and what it says.
Readings = Iterator[tuple[int, Fields]]


class Blank(NamedTuple):
    """A part of a phrase that varies."""

    # What a menu calls it.
    label: str
    read: Callable[[Words, int], Readings]
    # Its words for a term: as they are typed, or with True as the card reads. "" for none.
    write: Callable[[Term, bool], str]
    # The usual ways to fill it in.
    options: Callable[[], Sequence[str]]


class Word(NamedTuple):
    text: str
    spellings: tuple[str, ...]
    # "s" takes an ending from the term's number, and "verb" from the attacks that it is about.
    ending: str = ""

    def written(self, term: Term) -> str:
        plural = self.ending == "s" and (term.amount != 1 or term.bound in ("<=", ">="))
        singular = self.ending == "verb" and term.scope in ("this", "next")
        return f"{self.text}s" if plural or singular else self.text


class Group(NamedTuple):
    choices: tuple[Pattern, ...]
    optional: bool


Pattern = tuple[Word | Blank | Group, ...]
_TOKEN = re.compile(r"\{\w+\}|[\[\]()|]|[^\s\[\]()|{]+(?:\{(?:s|verb)\})?")


def words_of(text: str) -> Words:
    plain = fold(text.replace("−", "-")).rstrip(". ")
    return tuple(re.sub(r"(?<=\d)(?=[a-z])", " ", plain).split())


def compiled(pattern: str, blanks: Mapping[str, Blank]) -> Pattern:
    return _choices(iter(_TOKEN.findall(pattern)), blanks)[0]


def _choices(tokens: Iterator[str], blanks: Mapping[str, Blank]) -> tuple[Pattern, ...]:
    choices: list[Pattern] = [()]
    for token in tokens:
        if token in (")", "]"):
            break
        if token == "|":
            choices.append(())
        elif token in ("(", "["):
            choices[-1] += (Group(_choices(tokens, blanks), token == "["),)
        elif token.startswith("{"):
            choices[-1] += (blanks[token[1:-1]],)
        else:
            text, _, ending = token.rstrip("}").partition("{")
            spellings = (fold(text), f"{fold(text)}s") if ending else (fold(text),)
            choices[-1] += (Word(text, spellings, ending),)
    return tuple(choices)


def needed(pattern: Pattern) -> frozenset[str]:
    """The words without which the pattern cannot match."""
    words: set[str] = set()
    for part in pattern:
        if isinstance(part, Word) and not part.ending:
            words.update(part.spellings)
        elif isinstance(part, Group) and not part.optional:
            words |= frozenset.intersection(*map(needed, part.choices))
    return frozenset(words)


def read(pattern: Pattern, words: Words, at: int, found: Fields) -> Readings:
    for index, part in enumerate(pattern):
        if isinstance(part, Word):
            if at == len(words) or words[at] not in part.spellings:
                return
            at += 1
            continue
        rest = pattern[index + 1 :]
        if isinstance(part, Blank):
            for end, fields in part.read(words, at) if at < len(words) else ():
                yield from read(rest, words, end, {**found, **fields})
            return
        for choice in part.choices:
            yield from read(choice + rest, words, at, found)
        if not part.optional:
            return
    yield at, found


def write(pattern: Pattern, term: Term, spoken: bool) -> str:
    """An optional part is written only when a blank in it has something to say."""
    parts = []
    for part in pattern:
        if isinstance(part, Word):
            parts.append(part.written(term))
        elif isinstance(part, Blank):
            parts.append(part.write(term, spoken))
        elif not part.optional or any(b.write(term, spoken) for b in blanks_in(part.choices[0])):
            parts.append(write(part.choices[0], term, spoken))
    return " ".join(filter(None, parts))


def blanks_in(pattern: Pattern) -> Iterator[Blank]:
    for part in pattern:
        if isinstance(part, Blank):
            yield part
        elif isinstance(part, Group):
            yield from blanks_in(part.choices[0])


def with_articles(text: str) -> str:
    return re.sub(r"\ba (?=[AEIOaeiou]|und)", "an ", text)
