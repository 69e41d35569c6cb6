"""Finds the rulings of an event or of a tutorial that a question is about, and the event's bans."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tutor.engine.cards import Catalog
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.engine.reference import reference_of
from tutor.engine.wording import listed
from tutor.files.content import SCENARIOS
from tutor.files.event_rulings import EventRuling
from tutor.files.library import Library
from tutor.files.profile import Profile
from tutor.files.tutorial import Tutorial
from tutor.files.yaml_file import read_yaml
from tutor.games import Game
from tutor.judge.answers import Answer
from tutor.judge.clues import Question
from tutor.judge.lookup import ids_in
from tutor.judge.ranking import ranker_of
from tutor.judge.talk import plain, split, talk_of

# Shares of a question's weight, or of a title's, that the other holds too.
ALL, MOST, HALF, SOME = 0.9, 0.66, 0.5, 0.3
# How rare a word is that no question in the bank has, and what a general word counts for.
RAREST, GENERAL = 3.0, 0.3
MOST_RULES, MOST_BANS_SHOWN = 5, 40

_ABOUT_BANS = re.compile(r"\b(?:ban|bans|banned|banlist|forbidden|prohibited|restricted)\b")
_ABOUT_A_DECK = re.compile(r"\b(?:legal|illegal|allowed|run|deck|use|play|bring|include)\b")
# A round is a turn in the rules, and a match at an event. Asked how long, either could be meant.
_HOW_LONG = re.compile(r"\b(?:long|length|lasts?|duration)\b")
_OF_A_ROUND = "how long does a round last, and what is its length or duration"
_ON_THE_CLOCK = re.compile(r"\b(?:min(?:ute)?s?|time limit|time is (?:called|up)|clock|timer)\b")


class Finding(NamedTuple):
    answer: Answer
    # Whether it comes before even a sure answer from the rules, and whether it is sure itself.
    bears: bool
    settles: bool
    score: float = math.inf


class _Written(NamedTuple):
    """A tutorial's ruling."""

    ruling: EventRuling
    scenario: str
    prose: str


_written: WeakKeyDictionary[Library, dict[str, list[_Written]]] = WeakKeyDictionary()


def _read_rulings(library: Library, game: Game) -> Iterator[_Written]:
    for entry in library.entries(game.key, "ruling"):
        # A broken file is for `tutor check` to report.
        with suppress(TutorError):
            doc = read_yaml(entry.path).doc
            prose, closing = (" ".join(doc[key].text("").split()) for key in ("prose", "closing"))
            ruling = EventRuling(entry.title, closing or prose or entry.title, entry.teaches)
            yield _Written(ruling, entry.id, prose)


def _tutorials_own(tutorial: Tutorial, game: Game) -> list[_Written]:
    if tutorial.scenarios == SCENARIOS:
        return []
    known = _written.setdefault(tutorial.library, {})
    if game.key not in known:
        known[game.key] = list(_read_rulings(tutorial.library, game))
    return known[game.key]


@lru_cache(maxsize=2048)
def _terms(game: Game, text: str) -> frozenset[str]:
    parts = re.split(r"(?<=[.?!])\s+", text)
    return frozenset(term for part in parts for term in ranker_of(game).read(part).all_terms)


@lru_cache(maxsize=2048)
def _stems(game: Game, text: str) -> frozenset[str]:
    return frozenset(talk_of(game).stems(split(plain(text))))


def _share(game: Game, terms: Collection[str], among: Collection[str]) -> float:
    ranker, weak = ranker_of(game), talk_of(game).weak
    weights = {t: (ranker.rarity(t) or RAREST) * (GENERAL if t in weak else 1) for t in terms}
    shared = [term for term in terms if term in among]
    if set(shared) <= weak:
        return 0.0
    return math.fsum(weights[term] for term in shared) / math.fsum(weights.values())


def _overlap(
    game: Game, question: Question, ruling: EventRuling, prose: str, named: Sequence[str]
) -> tuple[float, float]:
    """The share of the question that the ruling holds, and of its title that the question does."""
    title = _terms(game, ruling.title)
    whole = title | _terms(game, ruling.text) | _terms(game, prose)
    # A card's name says which ruling is meant, but not that it is on the point asked about.
    names = _terms(game, ". ".join(named))
    parts = (question.terms - names, question.all_terms - names)
    only_names = bool(named) and parts[1] <= talk_of(game).weak
    asked = 1.0 if only_names else max(_share(game, terms, whole) for terms in parts)
    return asked, _share(game, title, question.all_terms)


def _times_a_round(game: Game, text: str, question: Question, ruling: EventRuling) -> bool:
    terms = question.all_terms - talk_of(game).weak
    asked = "round" in terms and terms <= _terms(game, _OF_A_ROUND) and _HOW_LONG.search(fold(text))
    return bool(asked and _ON_THE_CLOCK.search(fold(f"{ruling.title} {ruling.text}")))


def _named(text: str, names: Iterable[str], cards: Catalog) -> list[str]:
    """Those that the text holds, by name or by number, other than as part of a longer name."""
    text = fold(text)

    def holds(name: str) -> bool:
        longer = (c.folded for c in cards if name in c.folded != name and c.folded in text)
        rest = re.sub("|".join(map(re.escape, longer)) or "$", " ", text)
        return bool(re.search(rf"(?<!\w){re.escape(name)}(?:'?s)?(?!\w)", rest))

    numbered = {fold(card.number): card.folded for card in cards if card.number}
    spellings = {name: {fold(name), numbered.get(fold(name), fold(name))} for name in names}
    return [name for name, ways in spellings.items() if any(w in text and holds(w) for w in ways)]


def _bans(text: str, profile: Profile, cards: Catalog) -> Iterator[Finding]:
    place = f"the ban list of {profile.name}"
    asks = bool(_ABOUT_BANS.search(fold(text)))
    if named := _named(text, profile.banned, cards):
        said = f"{listed(named)} {'are' if named[1:] else 'is'} banned at this event."
        on_decks = bool(_ABOUT_A_DECK.search(fold(text))) and len(text.split()) < 12
        yield Finding(
            Answer("Is this card banned?", said, (), place, own=True), True, asks or on_decks
        )
    elif asks and profile.banned:
        shown, more = profile.banned[:MOST_BANS_SHOWN], len(profile.banned[MOST_BANS_SHOWN:])
        said = f"This event bans {listed([*shown, f'{more} more'] if more else shown)}."
        said += "" if more else " No other card is banned."
        yield Finding(Answer("Which cards are banned?", said, (), place, own=True), True, not more)


def _answer(game: Game, ruling: EventRuling, source: str, scenario: str = "") -> Answer:
    rules, place = ruling.rules_in(game)[:MOST_RULES], f"the rulings of {source}"
    return Answer(ruling.title, ruling.text, rules, place, scenario or None, own=True)


def all_rulings(game: Game, profile: Profile) -> list[Answer]:
    return [_answer(game, ruling, profile.name) for ruling in profile.rulings_for(game)]


def find_rulings(
    text: str,
    question: Question,
    rests_on: Sequence[str],
    game: Game,
    profile: Profile,
    tutorial: Tutorial,
) -> list[Finding]:
    """Best first. `rests_on` are the ids behind the answer that the rules would give."""
    cards, cited = tutorial.cards(game), ids_in(reference_of(game), text)[0]
    found = list(_bans(text, profile, cards))
    rulings = [_Written(each, "", "") for each in profile.rulings_for(game)]
    for ruling, scenario, prose in (*rulings, *_tutorials_own(tutorial, game)):
        named = _named(text, ruling.cards, cards)
        asked, titled = _overlap(game, question, ruling, prose, named)
        by_id = not set(cited).isdisjoint(ruling.rules)
        overrules = not scenario and not set(ruling.overrules).isdisjoint(rests_on)
        worded = (asked >= HALF and titled >= HALF) or (titled >= MOST and asked >= SOME)
        if not rests_on:
            worded = worded or asked >= MOST or titled >= MOST
        # One on some cards is not the ruling for a question that names none of them.
        timed = _times_a_round(game, text, question, ruling)
        bears = bool(named) or by_id or (not ruling.cards and (worded or overrules or timed))
        if named:
            settles = asked >= HALF
        elif overrules:
            settles = max(asked, titled) >= SOME
        else:
            # Where the rules have an answer too, this may be a ruling on a narrower point.
            settles = by_id or (worded and (not rests_on or titled >= ALL))
        typed = _stems(game, text)
        has_words = bool(typed) and typed <= _stems(game, f"{ruling.title} {ruling.text} {prose}")
        close = max(asked, titled) >= HALF or (not rests_on and min(asked, titled) >= SOME / 2)
        if bears or close or has_words:
            answer = _answer(game, ruling, tutorial.title if scenario else profile.name, scenario)
            score = asked + titled + bool(named) + overrules
            found.append(Finding(answer, bears, bears and settles, score))
    return sorted(found, key=lambda each: (each.settles, each.bears, each.score), reverse=True)
