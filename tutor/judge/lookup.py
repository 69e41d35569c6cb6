"""Narrows the rule reference to some ids or search words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.engine.names import fold
from tutor.engine.reference import Difference, Interpretation, Reference, Rule, Term, reference_of
from tutor.games import Game
from tutor.judge.talk import plain, split, talk_of

Item = Rule | Difference | Term
T = TypeVar("T", bound=Item)
LONGEST_QUERY = 600
# RS-9.5, the whole group RS-9, R29, HR1 or H2. A clause's dash may be left out.
_ID = re.compile(r"\b(?:([a-z]{2})[- ]?(\d+\.\d+)|([a-z]{2})-(\d+)|(?:hr|[a-z])\d+)\b")


def ids_in(reference: Reference, query: str) -> tuple[list[str], str]:
    """The ids of this game that the query names, and the rest of the query."""
    known = [*reference.entries, *(each.id for each in reference.differences)]
    named: list[str] = []

    def take(match: re.Match[str]) -> str:
        wanted = ("-".join(filter(None, match.groups())) or match[0]).upper()
        found = [rule for rule in known if wanted in (rule, rule.partition(".")[0])]
        named.extend(found)
        return " " if found else match[0]

    rest = _ID.sub(take, fold(query[:LONGEST_QUERY]))
    return named, rest


def unknown_ids(reference: Reference, query: str) -> list[str]:
    """What is written like a clause id but is not one of this game's."""
    return re.findall(r"\b[A-Z]{2}-\d[\d.]*", ids_in(reference, query)[1].upper())


def search_reference(game: Game, query: str) -> Reference:
    """The entries that have every word of `query`, and those whose ids it names.

    An id brings along what is tied to it. Words that find nothing as typed are tried again as
    table talk, then with their typos mended. A blank query finds everything.
    """
    whole = reference_of(game)
    if not query.strip():
        return whole
    named, rest = ids_in(whole, query)
    found = _tied_to(whole, set(named))
    if not unknown_ids(whole, query):
        found |= _with_words(game, split(plain(rest)))

    def among(items: Iterable[T]) -> tuple[T, ...]:
        return tuple(item for item in items if item in found)

    return replace(
        whole,
        clauses=among(whole.clauses),
        interpretations=among(whole.interpretations),
        house_rules=among(whole.house_rules),
        differences=among(whole.differences),
        glossary=among(whole.glossary),
    )


def _tied_to(whole: Reference, named: set[str]) -> set[Item]:
    readings = (*whole.interpretations, *whole.house_rules)
    cited = named.union(
        *(each.clauses for each in readings if each.id in named),
        *(each.rules for each in whole.differences if each.id in named),
    )
    return {
        *(entry for entry in whole.entries.values() if entry.id in cited),
        *(each for each in readings if named.intersection(each.clauses)),
        *(each for each in whole.differences if named & {each.id, *each.rules}),
    }


def _text(item: Item) -> str:
    if isinstance(item, Term):
        return f"{item.term} {item.definition}"
    if isinstance(item, Interpretation):
        return " ".join((item.title, item.question, item.text, item.switch or "", *item.rejected))
    return f"{item.title} {item.text} {item.section if isinstance(item, Rule) else ''}"


def _with_words(game: Game, words: list[str]) -> set[Item]:
    whole, talk = reference_of(game), talk_of(game)
    items: list[Item] = [*whole.entries.values(), *whole.differences, *whole.glossary]
    texts = {item: split(plain(_text(item))) for item in items}

    def having(wanted: Iterable[str], read: Callable[[list[str]], Iterable[str]]) -> set[Item]:
        needed = set(wanted)
        return {item for item, text in texts.items() if needed and needed <= set(read(text))}

    def as_talk(typed: list[str]) -> tuple[str, ...]:
        return talk.terms(talk.words(" ".join(typed)))[0]

    if not words:
        return set()
    spellings = sorted({word for text in texts.values() for word in text})
    return (
        having(talk.stems(words), talk.stems)
        or having(as_talk(words), as_talk)
        or having(talk.stems(_nearest(word, spellings) for word in words), talk.stems)
    )


def _nearest(word: str, spellings: list[str]) -> str:
    """The word that was begun, or mistyped."""
    if begun := [each for each in spellings if len(word) > 2 and each.startswith(word)]:
        return begun[0]
    close = process.extractOne(word, spellings, scorer=OSA.distance, score_cutoff=len(word) // 5)
    return close[0] if close else word
