"""Reads a player's account of one attack: the numbers in it, and whose each one is.

A number belongs to whoever was last spoken of. Which of the two attacks is settled at the end, by
who does the attacking and the responding, and by which numbers each is given.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tutor.engine.cards import Card, Catalog
from tutor.games.telling import MINE, THEIRS, cards_marked, spoken

# What a part played in the story counts toward being the attacker.
ATTACKS, RESPONDS, HINT = 3, -4, 1

_ATTACK = (
    r"attack(?:s|ed|ing)?|swings?|swung|swinging|hit(?:s|ting)?|strik(?:es?|ing)|struck|targets"
    r"|targeted|targeting|punch(?:es|ed)?|smack(?:s|ed)?|charg(?:es|ed|ing)|fir(?:es|ed|ing)"
    r"|(?:comes?|came|coming|goes|go|went|going|runs?|ran) (?:in )?(?:at|after|for|into)"
    r"|(?:comes?|came|coming) in|(?:sends?|sent)|combin(?:es?|ed|ing)|gang(?:s|ed)? up|pokes?"
    r"|team(?:s|ed)? up|declare[sd]?|blasts?|shoots?|zaps?|slams?|launch(?:es|ed)?"
)
_ATTACKED = r"(?:is|was|gets?|got|getting|being|am|im) (?:being )?(?:attacked|hit|targeted|struck)"
# What follows one of these is what the deed is done with, and not whom it is done to.
_WIELDS = re.compile(
    r"sw[iu]ng|fir|sen[dt]|launch|declar|combin|gang|team|drop|thr[oe]w|chump|play"
)
_COPULA = (
    r"(?:(?: (?:stat|value|number|is|was|are|were|of|at|only|just|exactly|also|now|still|a|to"
    r"|printed|being|says|sits|currently|total|(?:buffed|boosted|pumped) (?:up )?to))|:| ?=)* ?"
)
_LIST = r"\d+(?:(?:, ?| and |, and | ?\+ ?| plus )\d+){0,2}"


class Party(NamedTuple):
    """One of two opposed parties, which the story may know by several names."""

    name: str
    opposed: bool = False

    @property
    def other(self) -> Party:
        return Party(self.name, not self.opposed)


_ME, _ATTACKER, _FIRST = Party("me"), Party("attacker"), Party("first")


class Told(NamedTuple):
    """A number, a card or a telling word. `attacking` says whose it is."""

    key: str
    values: tuple[int, ...]
    at: int
    attacking: bool
    card: Card | None = None
    # Whether it is said of each of several: "both with 20 Attack".
    each: bool = False


class Story(NamedTuple):
    text: str
    told: tuple[Told, ...]
    responses: tuple[str, ...]

    def of(self, attacking: bool, *keys: str) -> list[Told]:
        return [each for each in self.told if each.attacking == attacking and each.key in keys]

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.text))


@dataclass(frozen=True)
class Language:
    """A game's words, as patterns. A group named `n` in any of them holds its number."""

    # The names of each stat, which its number may come before or after.
    stats: Mapping[str, str]
    # Other things that can be said of a card. They are looked for first; "" is passed over.
    phrases: tuple[tuple[str, str], ...]
    responses: Mapping[str, str]
    # The stat that an attack is made with, and the one that each response is.
    strikes_with: str
    responds_with: Mapping[str, str]
    # The phrases that tell of a blow, and those that tell of the defending side.
    blows: frozenset[str]
    defences: frozenset[str]
    # A number with no stat named is incidental if it is less than this.
    least: int

    @cached_property
    def patterns(self) -> list[tuple[str, str, re.Pattern[str]]]:
        """Each kind of token, with its key. The first that matches at a place is taken."""
        names = "|".join(self.stats.values())
        # In "attack 40 speed", the 40 is the Speed's; in "attack 40 speed 30" it is not.
        unclaimed = rf"(?! ?(?:{names})\b(?!{_COPULA}\d))"
        table = [("phrase", key, pattern) for key, pattern in self.phrases]
        for key, name in self.stats.items():
            table += [
                ("stat", key, rf"(?P<n>{_LIST})[ -]?(?:points? of |base |printed )?(?:{name})"),
                ("stat", key, rf"(?:an? )?(?:{name})s?{_COPULA}(?P<n>{_LIST})\b{unclaimed}"),
            ]
        table += [("responds", key, verb) for key, verb in self.responses.items()]
        table += [
            ("card", "", r"card_(?P<n>\d+)"),
            ("attacked", "", _ATTACKED),
            ("attacks", "", _ATTACK),
            ("attacker", "", r"attackers?|incoming"),
            ("defender", "", r"defenders?|blockers?|dodger|target"),
            ("object", "", r"me|him|them|(?:one of )?(?:my|his|her|their) (?:\w+ )?gates?"),
            ("mine", "", MINE),
            ("theirs", "", THEIRS),
            ("versus", "", r"vs|versus|v"),
            ("toward", "", r"into|against|at|on|onto|meets?|met|faces|facing"),
            ("with", "", r"with|for|from|using"),
            ("by", "", r"by"),
            ("article", "", r"an?|the"),
            ("each", "", r"each|both|all|apiece"),
            ("number", "", r"(?P<n>\d+)"),
        ]
        compiled = [(k, key, re.compile(rf"(?:{each})(?!\w)")) for k, key, each in table]
        return [*compiled, ("stop", "", re.compile(r"[.?!;]")), ("pause", "", re.compile(r","))]


class _Token(NamedTuple):
    kind: str
    key: str
    values: tuple[int, ...]
    at: int
    # The words since the token before.
    gap: str


def _tokens(text: str, language: Language) -> Iterator[_Token]:
    end = 0
    for start in (each.start() for each in re.finditer(r"\w+|[^\w\s]", text)):
        if start < end:
            continue
        for kind, key, pattern in language.patterns:
            if found := pattern.match(text, start):
                numbers = re.findall(r"\d+", found.groupdict().get("n") or "")
                values = tuple(int(number[:6]) for number in numbers)
                yield _Token(kind, key, values, start, text[end:start].strip())
                end = found.end()
                break


class NotUnderstood(Exception):
    """The story could mean more than one clash."""


@dataclass
class _Listener:
    language: Language
    text: str
    cards: list[Card]
    who: Party = _FIRST
    # The doer of this sentence's verb, and whether the one it is done to is named next.
    subject: Party | None = None
    expecting: bool = False
    # Whether this clause has named anyone yet, and this sentence.
    named: bool = False
    opened: bool = False
    each: bool = False
    # The stat that a bare number would be.
    implied: str = ""
    # Where in `heard` the numbers start that have followed one another without a break.
    run: int = 0
    last: _Token = field(default_factory=lambda: _Token("stop", "", (), 0, ""))
    heard: list[tuple[Party, Told]] = field(default_factory=list)
    votes: list[tuple[Party, int]] = field(default_factory=list)
    responses: list[str] = field(default_factory=list)

    def hear(self, token: _Token) -> None:
        match token.kind:
            case "stop" | "pause":
                self.named, self.expecting = False, False
                if token.kind == "stop":
                    self.subject, self.opened, self.each = None, False, False
            case "mine" | "theirs" | "attacker" | "defender":
                parties = {"mine": _ME, "theirs": _ME.other, "attacker": _ATTACKER}
                self._name(parties.get(token.kind, _ATTACKER.other))
                if token.kind in ("attacker", "defender") and not token.gap:
                    self._claim_run()
            case "object":
                if self.expecting and re.match(r"me|(?:one of )?my", self.text[token.at :]):
                    self.votes.append((_ME, -ATTACKS))
                self.expecting = False
            case "attacks" | "attacked":
                self._attack(token)
            case "responds":
                self._respond(token)
            case "versus":
                self.who, self.expecting = self.who.other, False
            case "toward":
                self.subject, self.expecting = self.subject or self.who, True
            case "with" | "by":
                self.expecting = self.expecting and token.kind == "by"
            case "each":
                self._each(token)
            case "article":
                self._someone(token)
            case _:
                self._fact(token)
        if token.kind not in ("stat", "phrase"):
            self.run = len(self.heard)
        self.last = token

    def _claim_run(self) -> None:
        """In "a Level 2 defender", the numbers come before the one whose they are."""
        self.heard[self.run :] = [(self.who, told) for _, told in self.heard[self.run :]]

    def _name(self, party: Party) -> None:
        if self.expecting and self.subject and self.subject.name != party.name:
            # Two names have met, so what is known of one now tells of the other.
            self._merge(self.subject, party.other)
        self.who, self.named, self.opened, self.expecting = party, True, True, False
        self.each = False

    def _merge(self, old: Party, new: Party) -> None:
        if old.name in (_ME.name, _ATTACKER.name):
            return

        def renamed(party: Party) -> Party:
            return party if party.name != old.name else new if party == old else new.other

        self.heard = [(renamed(party), told) for party, told in self.heard]
        self.votes = [(renamed(party), vote) for party, vote in self.votes]
        self.subject = new

    def _someone(self, token: _Token) -> None:
        if self.expecting and self.subject:
            self.who, self.each = self.subject.other, False
        elif self.last.kind == "with" and not self.last.gap.endswith("along") and self.subject:
            self.who = self.subject
        elif not self.opened and token.kind != "article":
            self.who = Party(f"stranger {token.at}")
        elif not self.opened:
            return
        self.named, self.opened, self.expecting = True, True, False

    def _is_noun(self, token: _Token) -> bool:
        owned = self.last.kind in ("mine", "theirs") and re.match(
            r"(?:my|his|her|their|opponents)\b", self.text[self.last.at :]
        )
        bare = not token.gap or token.gap in ("normal", "basic", "regular", "combination")
        return bare and (bool(owned) or self.last.kind == "article")

    def _attack(self, token: _Token) -> None:
        if self.last.kind == "responds":
            return
        if self._is_noun(token):
            if self.last.kind == "article":
                self.who = _ATTACKER
            self.votes.append((self.who, HINT))
        else:
            self.votes.append((self.who, -ATTACKS if token.kind == "attacked" else ATTACKS))
        self.subject, self.opened = self.who, True
        self.expecting = not _WIELDS.match(self.text, token.at)
        self.implied = self.language.strikes_with

    def _respond(self, token: _Token) -> None:
        before = self.text[max(token.at - 30, 0) : token.at]
        if re.search(
            r"\b(?:not|do(?:es)?nt|didnt|wont|no|instead of|rather than) (?:to )?$", before
        ):
            return
        if token.key not in self.responses:
            self.responses.append(token.key)
        if re.search(r"\b(?:is|was|gets?|got|be) $", before):
            self.votes.append((self.who, HINT))
            self.subject, self.expecting = self.who, True
            return
        if self.named and self.last.kind != "article":
            self.votes.append((self.who, RESPONDS))
        else:
            if self.named and re.search(r"\ban? $", before):
                self.votes.append((self.who, -HINT))
            self.who = _ATTACKER.other
        self.subject, self.opened = self.who, True
        wields = _WIELDS.match(self.text, token.at)
        self.expecting = token.key in self.language.responds_with and not wields
        self.implied = self.language.responds_with.get(token.key, self.implied)

    def _each(self, token: _Token) -> None:
        if self.last.kind in ("stat", "phrase") and not token.gap and self.heard:
            party, told = self.heard.pop()
            self.heard.append((party, told._replace(each=True)))
        self.each = True

    def _has(self, party: Party, key: str) -> bool:
        return any(each == party and told.key == key for each, told in self.heard)

    def _fact(self, token: _Token) -> None:
        key, strike = token.key, self.language.strikes_with
        if token.kind == "number":
            if not (key := self._bare(token)):
                return
        elif token.kind == "card":
            key = "card"
        elif not key:
            return
        if self._speaks_again(key, token):
            return
        self.run = len(self.heard) if token.gap else self.run
        after_with = self.last.kind == "with" and not token.gap
        if after_with and self.subject and key == strike == self.implied:
            # In "I hit his Rider with 40 Attack", the Attack is mine unless I have one already.
            if not self._has(self.subject, key):
                self.who = self.subject
        elif key in self.language.defences:
            self.who = self.who if self.named else _ATTACKER.other
        elif key in ("card", "level") and self.last.kind not in ("article", "mine", "theirs"):
            self._someone(token)
        elif self.last.kind == "article" and not self.opened:
            self.who = Party(f"stranger {token.at}")
        elif self.expecting and self.subject and key in self.language.responds_with.values():
            struck = self._has(self.subject, strike) and self.implied == strike
            self.who = self.subject.other if struck and key != strike else self.who
        card = self.cards[token.values[0]] if key == "card" else None
        values = () if card else token.values
        self.heard.append((self.who, Told(key, values, token.at, True, card, self.each)))
        self.expecting, self.named, self.opened = False, True, True
        if token.kind == "stat" and key in (strike, *self.language.responds_with.values()):
            self.implied = key

    def _speaks_again(self, key: str, token: _Token) -> bool:
        """Goes back to a card that has been named before, as in "the Level 3"."""
        card = self.cards[token.values[0]] if key == "card" else None
        parties = {
            party
            for party, told in self.heard
            if told.key == key
            and (told.card == card if card else told.values == token.values)
            and re.search(r"[.?!]", self.text[told.at : token.at])
        }
        owned = self.last.kind in ("mine", "theirs") and not token.gap
        if key not in ("card", "level") or not parties or (owned and self.who not in parties):
            return False
        if not (owned or card or self.text.endswith("the ", 0, token.at)):
            return False
        self._name(self.who if owned or len(parties) > 1 else parties.pop())
        return True

    def _bare(self, token: _Token) -> str:
        """The stat of a number that names none, or "" if it is beside the point."""
        rest = self.text[token.at + len(str(token.values[0])) :]
        counted = re.match(r" (?!and|but|so|to|on|in|at|or|vs|as|i\b|h[ei]|she|too|the)[a-z]", rest)
        if token.values[0] < self.language.least or (counted and token.values[0] < 10):
            return ""
        owned = self.last.kind in ("mine", "theirs", "versus", "with", "toward")
        plain = re.fullmatch(
            r"(?:\w+ )?(?:(?:only |just |also )?(?:is|was|has|had|have|ve got|got)"
            r"(?: only| just| also| exactly| a)?)?",
            token.gap,
        )
        if self.implied and plain is not None and (owned or token.gap):
            if self.last.kind == "with" and self.subject:
                self.who = self.subject
            elif self.last.kind == "toward" and self.subject and self._has(self.who, self.implied):
                self.who = self.who.other
            return f"{self.implied}?"
        if any(token.values[0] in told.values for _, told in self.heard) or self._is_claim(token):
            return ""
        raise NotUnderstood

    def _is_claim(self, token: _Token) -> bool:
        """Whether the number is somebody's guess at the result."""
        sentence = re.split(r"[.?!]", self.text[: token.at])[-1]
        return bool(
            re.search(r"\b(?:says?|said|thinks?|reckons?|is (?:it|that)|minus)\b", sentence)
        )

    def _leanings(self) -> Counter[str]:
        """For each name, above 0 if it is the attacker's and below if it is the defender's."""
        strike, leanings = self.language.strikes_with, Counter[str]()
        guards = {self.language.responds_with.get(key) for key in self.responses}
        first_guard = next(iter(self.language.responds_with.values()))
        blows = {strike, *self.language.blows}
        hints = [
            (party, -HINT if told.key == first_guard else HINT)
            for party, told in self.heard
            if told.key == first_guard or (told.key in blows and strike not in guards)
        ]
        for party, vote in (*self.votes, *hints):
            leanings[party.name] += -vote if party.opposed else vote
        for name in leanings:
            strong = {(v > 0) != p.opposed for p, v in self.votes if p.name == name and abs(v) > 1}
            if len(strong) > 1 and name != _ATTACKER.name:
                leanings[name] = 0
        leanings[_ATTACKER.name] = 1
        return leanings

    def story(self) -> Story:
        leanings = self._leanings()
        if not all(leanings[party.name] for party, _ in self.heard):
            raise NotUnderstood
        told = []
        for party, each in self.heard:
            attacking = (leanings[party.name] > 0) != party.opposed
            told.append(each._replace(key=self._settled(each.key, attacking), attacking=attacking))
        return Story(self.text, tuple(told), tuple(self.responses))

    def _settled(self, key: str, attacking: bool) -> str:
        """A bare number that follows "40 Attack" is Defense if it is the blocker's."""
        language, stat = self.language, key.removesuffix("?")
        guards = [language.responds_with.get(each, "") for each in self.responses]
        first_guard = next(iter(language.responds_with.values()))
        if key == stat or stat not in (language.strikes_with, first_guard):
            return stat
        if attacking:
            return language.strikes_with
        if len(guards) > 1 or not {*guards} <= {language.strikes_with, first_guard}:
            raise NotUnderstood
        return guards[0] if guards else first_guard


def read_story(text: str, language: Language, catalog: Catalog) -> Story:
    """Raises NotUnderstood."""
    text, cards = cards_marked(text, catalog)
    listener = _Listener(language, text := spoken(text), cards)
    for token in _tokens(text, language):
        listener.hear(token)
    return listener.story()


def only(told: list[Told]) -> int | None:
    """The one value that these agree on, if there are any."""
    if len(values := {value for each in told for value in each.values}) > 1:
        raise NotUnderstood
    return next(iter(values), None)
