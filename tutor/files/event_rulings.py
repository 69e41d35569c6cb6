"""A head judge's own rulings and bans, as a profile holds them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine.document import Doc
from tutor.engine.errors import did_you_mean
from tutor.engine.events import rule_id
from tutor.engine.names import fold
from tutor.engine.reference import reference_of
from tutor.games import Game, all_games

LONGEST_TITLE = 200
LONGEST_TEXT = 4_000
MOST_RULINGS = 200
MOST_BANS = 1_000


class EventRuling(NamedTuple):
    """Plain text, in the head judge's words. It overrules each interpretation among its `rules`."""

    title: str
    text: str
    rules: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    @property
    def overrules(self) -> tuple[str, ...]:
        return tuple(rule for rule in self.rules if rule_id(rule).standing != "rulebook")

    def rules_in(self, game: Game) -> tuple[str, ...]:
        return tuple(rule for rule in self.rules if rule in reference_of(game))

    def is_for(self, game: Game) -> bool:
        """One that cites no rule is for every game."""
        return not self.rules or bool(self.rules_in(game))

    def is_on(self, cards: Iterable[str]) -> bool:
        return not set(map(fold, self.cards)).isdisjoint(map(fold, cards))

    def to_data(self) -> dict[str, object]:
        lists = {"rules": list(self.rules), "cards": list(self.cards)}
        return {"title": self.title, "text": self.text, **{k: v for k, v in lists.items() if v}}


def names(given: Iterable[str]) -> tuple[str, ...]:
    """Card names with their spacing tidied, and each only once."""
    tidy: dict[str, str] = {}
    for name in filter(str.strip, given):
        tidy.setdefault(fold(name), " ".join(name.split()))
    return tuple(tidy.values())


def _words(doc: Doc, longest: int) -> str:
    if not (text := doc.text("").strip()):
        doc.fail(f"This ruling has no {doc.path[-1]}.", "Write a few words for it.")
    if len(text) > longest:
        doc.fail(f"This ruling's {doc.path[-1]} is too long.", f"Keep to {longest:,} characters.")
    return text


def _rules(doc: Doc) -> tuple[str, ...]:
    if not doc:
        return ()
    known = [rule for game in all_games() for rule in reference_of(game).entries]
    rules = []
    for item in doc.items():
        for word in item.text().upper().replace(",", " ").replace(";", " ").split():
            if word not in known:
                fix = f"{did_you_mean(word, known)} The Rules page lists every id."
                item.fail(f"There is no rule “{word}”.", fix.strip())
            rules.append(word)
    return tuple(dict.fromkeys(rules))


def read_names(doc: Doc) -> tuple[str, ...]:
    if len(items := doc.items()) > MOST_BANS:
        doc.fail("This list of cards is too long.", f"Keep to {MOST_BANS:,}.")
    for item in items:
        if len(item.text()) > LONGEST_TITLE:
            item.fail("This is too long for a card's name.", "Give one card to a line.")
    return names(item.text() for item in items)


def read_ruling(doc: Doc) -> EventRuling:
    doc.only(("title", "text", "rules", "cards"))
    title = " ".join(_words(doc["title"], LONGEST_TITLE).split())
    text = _words(doc["text"], LONGEST_TEXT)
    return EventRuling(title, text, _rules(doc["rules"]), read_names(doc["cards"]))


def read_rulings(doc: Doc) -> tuple[EventRuling, ...]:
    if len(items := doc.items()) > MOST_RULINGS:
        doc.fail("There are too many rulings.", f"Keep to {MOST_RULINGS}.")
    return tuple(map(read_ruling, items))
