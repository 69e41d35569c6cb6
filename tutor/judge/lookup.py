"""Narrows the rule reference to some ids or search words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import TypeVar

from tutor.engine.names import fold
from tutor.engine.reference import Difference, Interpretation, Reference, Rule, Term, reference_of
from tutor.games import Game, all_games
from tutor.judge.ranking import ranker_of
from tutor.judge.talk import plain, split, talk_of

Item = Rule | Difference | Term
T = TypeVar("T", bound=Item)
LONGEST_QUERY = 600
# The least chance at which an answer's rules count as found.
LIKELY = 0.15
# RS-9.5, the whole group RS-9, R29, HR1 or H2. A clause's dash may be left out, or its letters too.
_ID = re.compile(r"\b(?:(?:([a-z]{2})[- ]?)?(\d+\.\d+)|([a-z]{2})-(\d+)|(?:hr|[a-z])\d+)\b")


def ids_in(reference: Reference, query: str) -> tuple[list[str], str]:
    """The ids of this game that the query names, and the rest of the query."""
    known = [*reference.entries, *(each.id for each in reference.differences)]
    letters = {game: known[0].partition("-")[0] for game in (None, "is", "of", "in", "on", "to")}
    named: list[str] = []

    def take(match: re.Match[str]) -> str:
        parts = (letters.get(match[1], match[1]), match[2]) if match[2] else match.groups()
        wanted = ("-".join(filter(None, parts)) or match[0]).upper()
        found = [rule for rule in known if wanted in (rule, rule.partition(".")[0])]
        named.extend(found)
        return " " if found else match[0]

    rest = _ID.sub(take, fold(query[:LONGEST_QUERY]))
    return named, rest


def unknown_ids(reference: Reference, query: str) -> list[str]:
    """What is written like a clause id but is not one of this game's."""
    return re.findall(r"\b[A-Z]{2}-\d[\d.]*", ids_in(reference, query)[1].upper())


def game_of_ids(game: Game, query: str) -> Game | None:
    """Another game, if the query cites a rule of that one and none of this."""
    if not _ID.search(fold(query[:LONGEST_QUERY])) or ids_in(reference_of(game), query)[0]:
        return None
    others = (each for each in all_games() if each is not game)
    return next((each for each in others if ids_in(reference_of(each), query)[0]), None)


def search_reference(game: Game, query: str) -> Reference:
    """The rules that answer `query`, then those that have its every word or whose ids it names.

    An id brings along what is tied to it. A blank query finds everything.
    """
    whole = reference_of(game)
    if not query.strip():
        return whole
    named, rest = ids_in(whole, query)
    found, first = _tied_to(whole, set(named)), []
    if split(rest) and not (unknown_ids(whole, query) or game_of_ids(game, query)):
        first = [whole.get(rule) for rule in answering(game, rest)]
        found |= {*first, *_with_words(game, rest)}

    def among(items: Iterable[T]) -> tuple[T, ...]:
        shown = (item for item in items if item in found)
        return tuple(sorted(shown, key=lambda item: [*first, item].index(item)))

    return replace(
        whole,
        clauses=among(whole.clauses),
        interpretations=among(whole.interpretations),
        house_rules=among(whole.house_rules),
        differences=among(whole.differences),
        glossary=among(whole.glossary),
    )


def answering(game: Game, query: str) -> list[str]:
    """The ids behind the answers that Ask would give, the deciding one first."""
    match = ranker_of(game).match(query)
    likely = (entry for entry, chance in match.chances.items() if chance >= LIKELY)
    entries = (*match.best, *likely) if match.is_covered else ()
    return list(dict.fromkeys(rule for entry in entries for rule in entry.rules))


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


@cache
def _stems(game: Game) -> dict[Item, set[str]]:
    whole, talk = reference_of(game), talk_of(game)
    items: list[Item] = [*whole.entries.values(), *whole.differences, *whole.glossary]
    return {item: set(talk.stems(split(plain(_text(item))))) for item in items}


def _with_words(game: Game, query: str) -> set[Item]:
    """The words as typed; failing that, with their typos mended, or as beginnings of words."""
    typed = talk_of(game).stems(split(plain(query)))
    mended = [stem for each in ranker_of(game).read(query).asking for stem in each.stems]

    def having(wanted: Iterable[str], fits: Callable[[str, set[str]], bool]) -> set[Item]:
        texts, needed = _stems(game).items(), set(wanted)
        return {item for item, stems in texts if needed and all(fits(w, stems) for w in needed)}

    def whole_word(word: str, stems: set[str]) -> bool:
        return word in stems

    def begun(word: str, stems: set[str]) -> bool:
        return word in stems or (len(word) > 2 and any(each.startswith(word) for each in stems))

    return having(typed, whole_word) or having(typed, begun) or having(mended, whole_word)
