"""Finds the heading in front of an effect, and judges whether it is only a name."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

_LONGEST = 60
_PLAIN_NAME = r"""[^\s:()\[\]"<>,;—-][^:()\[\]"<>—]*?"""
_WAYS = (
    re.compile(rf"\s*(?P<name>{_PLAIN_NAME})\s*(?::|—+|-+>|\s-+\s|--|(?=[(\[])|$)"),
    re.compile(r'\s*"(?P<name>[^"]+)"\s*(?::|—|-+\s)?'),
    re.compile(r"\s*(?P<keyword>[\[<(])(?P<name>[^\]>)]+)[\]>)]\s*(?::|—|-+\s)?"),
    re.compile(rf"\s*(?P<name>{_PLAIN_NAME})(?P<keyword>[.!,]+\s|\s/\s)"),
)
_EXPLAINED = re.compile(
    r"\s*\[?(?P<name>[A-Z][a-z]+(?:[ -][A-Z][a-z]+)?(?: \d+)?)\]?\.?\s*\((?=[^()]{12,}\)\.?$)"
)
# What may stand before a name: "[Ultimate]", "(2 FP)", "Finisher:".
_PREFIX = re.compile(r"\s*(?:[\[(][^\])]*[\])]\s*(?::|—|-\s)?|[^:—(\[]{1,30}?(?::|—|\s-\s))")
_WORD = re.compile(r"[^\W_]+(?:'\w+)?")
_DIGIT = re.compile(r"\d")
# Two sentences, or a number in brackets.
_NO_NAME = re.compile(r"\w{4}\. |[(\[].*\d")
_ODD_MARK = re.compile(r"[^\w\s'&!-]")
_PARTICIPLE = re.compile(r"\w{2}[^e]ed$")
_WITHIN_NAMES = ("of", "the", "and")


class Verdict(Enum):
    NAME = "name"
    # Most likely a name, but a person should look.
    DOUBTFUL = "doubtful"
    # More likely a rule. Only a line of the vocabulary, which has always run, is kept under it.
    UNLIKELY = "unlikely"
    RULE = "rule"


class Heading(NamedTuple):
    name: str
    # Where it stands, with its marks.
    start: int
    end: int
    # Set off the way that games print keywords: in brackets, or as a sentence of its own.
    like_a_keyword: bool = False
    # All that follows is in brackets, and so says what the keyword means.
    explained: bool = False


@cache
def _listed(kind: str) -> frozenset[str]:
    lists = tomllib.loads((files("tutor.printed") / "data/headings.toml").read_text("utf-8"))
    return frozenset(lists[kind].split())


def headings(text: str, start: int, end: int) -> Iterator[Heading]:
    """Each stretch at the front of a line that could be its heading."""
    for _ in range(3):
        if found := _EXPLAINED.match(text, start, end):
            yield Heading(found["name"], start, found.end(), True, explained=True)
        for way in _WAYS:
            found = way.match(text, start, end)
            if found and len(name := found["name"].strip(" *_")) <= _LONGEST and name:
                yield Heading(name, start, found.end(), "keyword" in way.groupindex)
        if not (prefix := _PREFIX.match(text, start, end)):
            return
        start = prefix.end()


def judge(
    heading: Heading, has_header: bool, is_game_word: Callable[[str], bool], card_name: str = ""
) -> Verdict:
    """`has_header` says that the effect states a cost or a trigger of its own."""
    words = _words_of(heading.name, is_game_word)
    if heading.explained and words.all[0] not in _listed("opens_a_condition"):
        return Verdict.DOUBTFUL
    if not words.all or _NO_NAME.search(heading.name):
        return Verdict.RULE
    if words.all[0] in _listed("opens_a_condition") or words.holds("states_a_limit"):
        a_title = has_header or words.names_a_move
        may_be_a_title = words.titled and a_title and words.game_words < 2
        may_be_a_title = may_be_a_title and not heading.like_a_keyword
        return Verdict.DOUBTFUL if may_be_a_title else Verdict.RULE
    if words.holds("states_a_price") and not words.names_a_move:
        an_amount = words.numbered or "x" in words.all or not words.titled
        return Verdict.RULE if an_amount else Verdict.DOUBTFUL if has_header else Verdict.UNLIKELY
    # "40 AR" is rules, but "Skill 2" may be a name.
    if words.all[0].isdigit() and words.game_words and words.game_words + 1 >= len(words.large):
        return Verdict.RULE
    several = len(words.all) > 1 and (has_header or words.game_words < 2)
    may_be_a_name = words.names_a_move or several or words.holds("names_a_kind")
    if heading.like_a_keyword and not (words.plain and may_be_a_name):
        return Verdict.RULE
    # "[Wind]" is a tag.
    if heading.like_a_keyword and len(words.all) == words.game_words == 1:
        return Verdict.RULE
    if heading.like_a_keyword and len(words.all) == 1:
        return Verdict.RULE if words.holds("names_a_keyword") else Verdict.DOUBTFUL
    if heading.name == card_name and not words.small:
        return Verdict.NAME
    if not has_header and words.read_as_a_rule:
        return Verdict.UNLIKELY
    if not words.plain or words.name_a_state or words.ask_for_an_act:
        return Verdict.DOUBTFUL
    if not has_header:
        sure = words.names_a_move and words.all[1:] and not heading.like_a_keyword
    else:
        sure = words.names_a_move or not (heading.like_a_keyword or words.game_words)
    return Verdict.NAME if sure else Verdict.DOUBTFUL


@lru_cache(maxsize=64)
def _words_of(name: str, is_game_word: Callable[[str], bool]) -> _Words:
    """A heading is judged several times as its text is read."""
    return _Words(name, is_game_word)


class _Words:
    """What a heading's words suggest."""

    def __init__(self, name: str, is_game_word: Callable[[str], bool]) -> None:
        printed = _WORD.findall(name)
        self.all = [word.lower().removesuffix("'s") for word in printed]
        self.small = [word for word in self.all if word in _listed("joins_words")]
        self.large = [word for word in self.all if word not in (*self.small, *_WITHIN_NAMES)]
        self.titled = not any(word[0].islower() and word in self.large for word in printed)
        self.numbered = bool(_DIGIT.search(name))
        odd = self.small or self.numbered or _ODD_MARK.search(name) or len(self.large) > 4
        self.plain = self.titled and not odd
        self._is_game_word = is_game_word

    def holds(self, kind: str) -> bool:
        return not _listed(kind).isdisjoint(self.all)

    @property
    def game_words(self) -> int:
        return sum(map(self._is_game_word, self.large))

    @property
    def names_a_move(self) -> bool:
        return self.all[-1] in _listed("ends_a_name")

    @property
    def name_a_state(self) -> bool:
        return self.holds("names_an_occasion") or any(_PARTICIPLE.search(w) for w in self.all)

    @property
    def ask_for_an_act(self) -> bool:
        return self.all[0] in _listed("asks_for_an_act") and (
            len(self.all) > 1 or not self.names_a_move
        )

    @property
    def read_as_a_rule(self) -> bool:
        # "Your Riders" is a rule, but "I Believe in You" is a motto.
        a_motto = (
            self.titled and self.all[-1] in ("you", "player") and self.game_words < len(self.large)
        )
        if self.numbered or (self.holds("speaks_to_a_player") and not a_motto):
            return True
        if self.ask_for_an_act and (not self.titled or {"a", "an"} & set(self.small)):
            return True
        if self.all[0] in _listed("opens_a_trigger") and not self.names_a_move:
            return True
        if len(self.all) == 1 and self.name_a_state:
            return True
        # "Immune", "Fire Riders".
        bare = len(self.all) == 1 or not self.titled or self.holds("names_a_piece")
        if bare and not (self.names_a_move and self.titled) and self.game_words == len(self.large):
            return True
        return bool(self.small) and not self.titled
