"""Reads a player's account of one attack: the numbers in it, and whose each one is.

A number belongs to whoever was last spoken of. Which of the two attacks is settled at the end, by
who does the attacking and the responding, and by which numbers each is given.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.engine.cards import Card, Catalog
from tutor.games.stories.language import BONUS, Language, Token, tokens
from tutor.games.stories.story import NotUnderstood, Story, Told
from tutor.games.stories.words import cards_marked, people_marked, spoken

# What a part played in the story counts toward being the attacker.
ATTACKS, RESPONDS, HINT = 3, -4, 1

# What follows one of these is what the deed is done with, and not whom it is done to.
_WIELDS = re.compile(
    r"sw[iu]ng|fir|sen[dt]|launch|declar|combin|gang|team|drop|thr[oe]w|chump|put|\w+ together"
)
_OUTCOMES = (
    r"survive|win|beat|get (?:through|past)|hold|kill|take|lose|die|hurt|damage|stop|break"
    r"|do (?:that|it|anything)|make it|(?:i|he|she|it)(?=\W*$)"
)
_KINDS = ("normal", "basic", "regular", "combination")
_COUNTED = re.compile(
    r" (?:of\b|(?:\w+ )?(?:gate|card|sacrifice|resource|turn|round|minute|time|esper|rider)s\b)"
)


class Party(NamedTuple):
    """One of two opposed parties, which the story may know by several names."""

    name: str
    opposed: bool = False

    @property
    def other(self) -> Party:
        return Party(self.name, not self.opposed)


_ME, _ATTACKER, _FIRST = Party("me"), Party("attacker"), Party("first")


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
    responding: bool = False
    # Whether the subject is the one attacked, as in "I am hit".
    struck: bool = False
    # The parties of this sentence and of the last, and whether "it" could be either of those.
    speaking_of: set[Party] = field(default_factory=set)
    spoken_of: set[Party] = field(default_factory=set)
    vague: bool = False
    # The stat that a bare number would be.
    implied: str = ""
    # Where in `heard` the numbers start that have followed one another without a break.
    run: int = 0
    last: Token = field(default_factory=lambda: Token("stop", "", (), 0, ""))
    heard: list[tuple[Party, Told]] = field(default_factory=list)
    votes: list[tuple[Party, int]] = field(default_factory=list)
    responses: list[str] = field(default_factory=list)

    def hear(self, token: Token) -> None:
        match token.kind:
            case "stop" | "pause":
                self.named, self.expecting = False, False
                if token.kind == "stop":
                    self.subject, self.opened, self.each = None, False, False
                    self.spoken_of, self.speaking_of = self.speaking_of, set()
                    self.responding = self.vague = self.struck = False
            case "theirs" if self._is_own_card(token):
                self.named = self.opened = True
            case "mine" | "theirs" | "attacker" | "defender":
                parties = {"mine": _ME, "theirs": _ME.other, "attacker": _ATTACKER}
                self._name(parties.get(token.kind, _ATTACKER.other))
                if token.kind in ("attacker", "defender") and not token.gap:
                    self._claim_run()
            case "person":
                self._name(Party(f"person {token.values[0]}"))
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
                # One responds "on a Level 1" of one's own.
                self.subject = self.subject or self.who
                self.expecting = bool(token.key) or not self.responding
            case "it":
                self.vague = not (self.opened or self.each) and len(self.spoken_of) > 1
            case "with" if self._is_of_the_blow(token):
                self.who, self.expecting = _ATTACKER, False
                self.subject = self.subject if self.struck else _ATTACKER
                # What follows is the attacker's, whoever the subject is.
                token = token._replace(kind="source")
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
        if self.opened:
            self.speaking_of.add(self.who)
        self.last = token

    def _is_own_card(self, token: Token) -> bool:
        """Whether "he" is the card last spoken of, since the other side has a name already."""
        parties = {party for party, _ in self.heard}
        pronoun = re.match(r"s?he\b", self.text[token.at :])
        strangers = {party.name for party in parties} - {_ME.name, _ATTACKER.name}
        return bool(pronoun and strangers) and self.who == _ME and _ME in parties

    def _is_of_the_blow(self, token: Token) -> bool:
        """As in "I am hit for 30" and "a Finisher from a Level 3"."""
        if self.text.startswith("for ", token.at):
            return self.last.kind == "attacked"
        blow = self.last.key in {self.language.strikes_with, *self.language.blows}
        attacking = self.last.key in self.language.blows or self.who == _ATTACKER
        countering = re.search("counter|back", self.text)
        return blow and attacking and not countering and self.text.startswith("from a", token.at)

    def _claim_run(self) -> None:
        """In "a Level 2 defender", the numbers come before the one whose they are."""
        self.heard[self.run :] = [(self.who, told) for _, told in self.heard[self.run :]]

    def _name(self, party: Party) -> None:
        if self.expecting and self.subject and self.subject.name != party.name:
            # Two names have met, so what is known of one now tells of the other.
            self._merge(self.subject, party.other)
        self.who, self.named, self.opened, self.expecting = party, True, True, False
        self.each = self.vague = False

    def _merge(self, old: Party, new: Party) -> None:
        if old.name in (_ME.name, _ATTACKER.name):
            return

        def renamed(party: Party) -> Party:
            return party if party.name != old.name else new if party == old else new.other

        self.heard = [(renamed(party), told) for party, told in self.heard]
        self.votes = [(renamed(party), vote) for party, vote in self.votes]
        self.subject = new

    def _someone(self, token: Token) -> None:
        if self.expecting and self.subject:
            self.who, self.each = self.subject.other, False
        elif self.last.kind == "with" and not self.last.gap.endswith("along") and self.subject:
            self.who = self.subject
        elif not (self.opened or self.each) and token.kind != "article":
            self.who = Party(f"stranger {token.at}")
        elif not self.opened:
            return
        self.named, self.opened, self.expecting = True, True, False

    def _is_noun(self, token: Token) -> bool:
        owned = self.last.kind in ("mine", "theirs") and re.match(
            r"(?:my|his|her|their|opponents)\b", self.text[self.last.at :]
        )
        bare = not token.gap or token.gap in _KINDS
        return bare and (bool(owned) or self.last.kind == "article")

    def _attack(self, token: Token) -> None:
        # A clause that is only "normal attack" does not say whose it is.
        aside = (
            token.gap in _KINDS
            and not self.named
            and re.match(r"attack[.,]", self.text[token.at :])
        )
        if self.last.kind == "responds" or aside:
            return
        if self.text.startswith("im ", token.at):
            self._name(_ME)
        if self._is_noun(token):
            if self.last.kind == "article":
                self.who = _ATTACKER
            self.votes.append((self.who, HINT))
        else:
            self.votes.append((self.who, -ATTACKS if token.kind == "attacked" else ATTACKS))
        self.subject, self.opened, self.responding = self.who, True, False
        self.struck = token.kind == "attacked"
        described = re.match(r"\w+ (?:has|had|is|was)\b", self.text[token.at :])
        self.expecting = not (described or _WIELDS.match(self.text, token.at))
        self.implied = self.language.strikes_with

    def _respond(self, token: Token) -> None:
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
        if self.struck and self.subject and token.gap == "and":
            self.who = self.subject
        if self.named and self.last.kind != "article":
            self.votes.append((self.who, RESPONDS))
        else:
            if self.named and re.search(r"\ban? $", before):
                self.votes.append((self.who, -HINT))
            self.who = _ATTACKER.other
        self.subject, self.opened, self.responding = self.who, True, True
        wields = _WIELDS.match(self.text, token.at)
        self.expecting = token.key in self.language.responds_with and not wields
        self.implied = self.language.responds_with.get(token.key, self.implied)

    def _each(self, token: Token) -> None:
        if self.last.kind in ("stat", "phrase") and not token.gap and self.heard:
            party, told = self.heard.pop()
            self.heard.append((party, told._replace(each=True)))
        self.each = True

    def _lacks_one(self, party: Party) -> bool:
        return not (self._has(party, self.implied) or self._has(party, f"{self.implied}?"))

    def _has(self, party: Party, key: str) -> bool:
        return any(each == party and told.key == key for each, told in self.heard)

    def _fact(self, token: Token) -> None:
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
        if key == BONUS:
            key = f"{self._last_stat()}-{BONUS}"
        if self.vague:
            self.who, self.vague = self._whose(key), False
        if re.match(r"the attack (?:is|was) ", self.text[self.last.at :]) and key == strike:
            self._name(_ATTACKER)
        elif not self.opened and self._would_respond(key, token):
            self._name(_ATTACKER.other)
        self.run = len(self.heard) if token.gap else self.run
        after_with = self.last.kind == "with" and not token.gap
        if after_with and self.subject and key == strike == self.implied:
            # In "I hit his Rider with 40 Attack", the Attack is mine unless I have one already.
            if not self._has(self.subject, key):
                self.who = self.subject
        elif self.last.key == "against" and self.subject and not token.gap:
            self.who = self.subject.other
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

    def _would_respond(self, key: str, token: Token) -> bool:
        """As in "is 80 Speed enough to Dodge?"."""
        language = self.language
        verbs = [language.responses[r] for r, stat in language.responds_with.items() if stat == key]
        enough = rf"\d+ \w+ (?:be )?enough to (?:{'|'.join(verbs)})\b"
        return bool(verbs and re.match(enough, self.text[token.at :]))

    def _last_stat(self) -> str:
        compared = {self.language.strikes_with, *self.language.responds_with.values()}
        stats = compared & {told.key for party, told in self.heard if party == self.who}
        if len(stats) != 1:
            raise NotUnderstood
        return stats.pop()

    def _whose(self, key: str) -> Party:
        """After a sentence about both, "it has" is clear only of a stat that just one uses."""
        language = self.language
        if key == next(iter(language.responds_with.values())):
            return _ATTACKER.other
        if key == language.strikes_with and not re.search("counter|back", self.text):
            return _ATTACKER
        raise NotUnderstood

    def _speaks_again(self, key: str, token: Token) -> bool:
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

    def _bare(self, token: Token) -> str:
        """The stat of a number that names none, or "" if it is beside the point."""
        rest = self.text[token.at + len(str(token.values[0])) :]
        if token.values[0] < self.language.least or _COUNTED.match(rest):
            return ""
        owned = self.last.kind in ("mine", "theirs", "versus", "with", "source", "toward")
        plain = re.fullmatch(
            r"(?:\w+ )?(?:(?:only |just |also )?(?:is|was|has|had|have|ve got|got)"
            r"(?: only| just| also| exactly| a)?)?",
            token.gap,
        )
        if self.implied and plain is not None and (owned or token.gap):
            if self.last.kind == "with" and self.subject and self._lacks_one(self.subject):
                self.who = self.subject
            elif self.last.kind == "toward" and self.subject and self._has(self.who, self.implied):
                self.who = self.who.other
            return f"{self.implied}?"
        if self._is_claim(token):
            return ""
        raise NotUnderstood

    def _is_claim(self, token: Token) -> bool:
        """Whether the number is somebody's guess at the result."""
        sentence = re.split(r"[.?!]", self.text[: token.at])[-1]
        if re.search(r"(?:-|minus|off|less) ?$", sentence):
            return False
        return bool(re.search(r"\b(?:says?|said|thinks?|reckons?|is (?:it|that))\b", sentence))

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


def _asks_of_something_else(text: str, language: Language) -> bool:
    """Whether it ends by asking leave for something that is no part of the clash."""
    asked = re.search(r"\b(?:can|could|may) (?:i|he|she|we|they|it|my|his|her)\b[^.?!]*\W*$", text)
    parts = "|".join([*language.responses.values(), _OUTCOMES])
    return asked is not None and not re.search(rf"\b(?:{parts})\b", asked[0])


def read_story(text: str, language: Language, catalog: Catalog) -> Story:
    """Raises NotUnderstood."""
    if re.search(r"(?:^|[ (])[-−–]\d", text):
        raise NotUnderstood
    text, cards = cards_marked(text, catalog)
    listener = _Listener(language, text := spoken(people_marked(text)), cards)
    if _asks_of_something_else(text, language):
        raise NotUnderstood
    for token in tokens(text, language):
        listener.hear(token)
    return listener.story()
