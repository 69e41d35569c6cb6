"""A game's words for an attack, and the tokens that a story is made of."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.games.stories.words import MINE, THEIRS

# The keys of what changes a stat, alone if they name none, or else as in "speed-bonus".
CHANGES = BONUS, LOSS, NOW = "bonus", "loss", "now"
_CHANGED = {
    BONUS: r"\+ ?|plus (?:an? )?|extra |(?:boosted|buffed|pumped|raised|increased) by ",
    LOSS: r"minus |(?:weakened|slowed|reduced|lowered|debuffed|cut|shrunk) (?:down )?by ",
    NOW: r"(?:boosted|buffed|pumped|raised|weakened|slowed|reduced|lowered) (?:up |down )?to "
    r"|from \d+ (?:up |down )?to ",
}

_ATTACK = (
    r"attack(?:s|ed|ing)?|swings?|swung|swinging|hit(?:s|ting)?|strik(?:es?|ing)|struck|targets"
    r"|targeted|targeting|punch(?:es|ed)?|smack(?:s|ed)?|charg(?:es|ed|ing)|fir(?:es|ed|ing)"
    r"|(?:comes?|came|coming|goes|go|went|going|runs?|ran) (?:in )?(?:at|after|for|into)"
    r"|(?:comes?|came|coming) in|(?:sends?|sent)|combin(?:es?|ed|ing)|gang(?:s|ed)? up|pokes?"
    r"|double.team(?:s|ed)?"
    r"|team(?:s|ed)? up|declare[sd]?|jabs?|blasts?|shoots?|zaps?|slams?|launch(?:es|ed)?"
    r"|join(?:s|ed|ing)?(?! (?:\w+ ){0,2}block)|combo(?:s|ed)?(?= (?:me|him|her|his|my)\b)"
)
_ATTACKED = r"(?:is|was|gets?|got|getting|being|am|im) (?:being )?(?:attacked|hit|targeted|struck)"
_COPULA = (
    r"(?:(?: (?:stat|value|number|is|was|are|were|of|at|only|just|exactly|also|now|still|a|to"
    r"|printed|being|says|sits|currently|total|(?:buffed|boosted|pumped) (?:up )?to))|:| ?=)* ?"
)
_LIST = r"\d+(?:(?:, ?| and |, and | ?\+ ?| plus )\d+){0,2}"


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
    # The words that tell of several cards on the attacking side, and on the defending one.
    teams: tuple[str, str] = ("", "")
    # The responses that bring in another card of the defender's.
    leads_on: tuple[str, ...] = ()

    @property
    def guards_with(self) -> str:
        """The stat of the plainest response."""
        return next(iter(self.responds_with.values()))

    @cached_property
    def compared(self) -> frozenset[str]:
        return frozenset({self.strikes_with, *self.responds_with.values()})

    @cached_property
    def patterns(self) -> list[tuple[str, str, re.Pattern[str]]]:
        """Each kind of token, with its key. The first that matches at a place is taken."""
        names = "|".join(self.stats.values())
        # In "attack 40 speed", the 40 is the Speed's; in "attack 40 speed 30" it is not.
        unclaimed = rf"(?! ?(?:{names})\b(?!{_COPULA}\d| together))"
        table = [("phrase", key, pattern) for key, pattern in self.phrases]
        for change, words in _CHANGED.items():
            amount = rf"(?:an? )?(?:{words})(?P<n>\d+)(?! ?/)"
            table += [
                ("phrase", f"{key}-{change}", rf"{amount}(?: more| extra| to)? (?:{name})(?! \d)")
                for key, name in self.stats.items()
            ]
            table += [("phrase", change, amount)]
        for key, name in self.stats.items():
            table += [
                ("stat", key, rf"(?P<n>{_LIST})[ -]?(?:points? of |base |printed )?(?:{name})"),
                ("stat", key, rf"(?:an? )?(?:{name})s?{_COPULA}(?P<n>{_LIST})\b{unclaimed}"),
            ]
        table += [("defender", "", r"defending(?= (?:has|is|rider|esper|player|card))")]
        table += [("responds", key, verb) for key, verb in self.responses.items()]
        table += [
            ("card", "", r"card_(?P<n>\d+)"),
            ("person", "", r"person_(?P<n>\d+)"),
            ("attacked", "", _ATTACKED),
            ("attacker", "", r"attackers?|incoming|attacking(?= (?:rider|esper|player|card))"),
            ("attacks", "", _ATTACK),
            ("defender", "", r"defenders?|blockers?|dodger|target"),
            ("object", "", r"me|him|them|(?:one of )?(?:my|his|her|their) (?:\w+ )?gates?"),
            ("mine", "", MINE),
            ("theirs", "", THEIRS),
            ("versus", "", r"vs|versus|v"),
            ("toward", "against", r"into|against|meets?|met|faces|facing"),
            ("toward", "", r"at|on|onto"),
            ("it", "", r"its?"),
            ("with", "", r"with|for|from|using"),
            ("by", "", r"by"),
            ("article", "", r"an?|the"),
            ("each", "", r"each|both|all|apiece|every(?:one|body)?"),
            ("number", "", r"(?P<n>\d+)"),
        ]
        compiled = [(k, key, re.compile(rf"(?:{each})(?!\w)")) for k, key, each in table]
        return [*compiled, ("stop", "", re.compile(r"[.?!;]")), ("pause", "", re.compile(r","))]


class Token(NamedTuple):
    kind: str
    key: str
    values: tuple[int, ...]
    at: int
    # The words since the token before.
    gap: str


def tokens(text: str, language: Language) -> Iterator[Token]:
    end = 0
    for start in (each.start() for each in re.finditer(r"\w+|[^\w\s]", text)):
        if start < end:
            continue
        for kind, key, pattern in language.patterns:
            if found := pattern.match(text, start):
                numbers = re.findall(r"\d+", found.groupdict().get("n") or "")
                values = tuple(int(number[:6]) for number in numbers)
                yield Token(kind, key, values, start, text[end:start].strip())
                end = found.end()
                break
