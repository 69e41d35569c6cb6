"""Finds the heading in front of an effect, and judges whether it is only a name."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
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
# What may stand before a name: "[Ultimate]", "(2 FP)", "Finisher:".
_PREFIX = re.compile(r"\s*(?:[\[(][^\])]*[\])]\s*(?::|—|-\s)?|[^:—(\[]{1,30}?(?::|—|\s-\s))")
_WORD = re.compile(r"[^\W_]+(?:'\w+)?")
_DIGIT = re.compile(r"\d")
# Two sentences, or a number in brackets.
_NO_NAME = re.compile(r"\w{4}\. |[(\[].*\d")
_ODD_MARK = re.compile(r"[^\w\s'&!-]")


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


@cache
def _words(kind: str) -> frozenset[str]:
    lists = tomllib.loads((files("tutor.printed") / "data/headings.toml").read_text("utf-8"))
    return frozenset(lists[kind].split())


def headings(text: str, start: int, end: int) -> Iterator[Heading]:
    """Each stretch at the front of a line that could be its heading."""
    for _ in range(3):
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
    printed = _WORD.findall(heading.name)
    words = [word.lower().removesuffix("'s") for word in printed]
    if not words:
        return Verdict.RULE
    large = [word for word in printed if word.lower() not in ("of", "the", "and")]
    titled = not any(word[0].islower() for word in large)
    small = [word for word in words if word in _words("joins_words")]
    numbered = bool(_DIGIT.search(heading.name))
    a_move = words[-1] in _words("ends_a_name")

    def terms() -> int:
        return sum(is_game_word(w) for w in words if w not in ("of", "the", "and", *small))

    if _NO_NAME.search(heading.name):
        return Verdict.RULE
    if words[0] in _words("opens_a_condition") or not _words("states_a_limit").isdisjoint(words):
        return Verdict.DOUBTFUL if titled and has_header and terms() < 2 else Verdict.RULE
    if not a_move and not _words("states_a_price").isdisjoint(words):
        return Verdict.RULE if numbered or not has_header else Verdict.DOUBTFUL
    if heading.like_a_keyword and (numbered or small or not titled or not (a_move or words[1:])):
        return Verdict.RULE
    if heading.name == card_name and not small:
        return Verdict.NAME
    occasion = words[-1] in _words("names_an_occasion") or words[-1].endswith("ed")
    an_act = words[0] in _words("asks_for_an_act") and not (a_move and len(words) == 1)
    personal = not _words("speaks_to_a_player").isdisjoint(words)
    keyword = (occasion and not words[1:]) or numbered
    if not has_header and (personal or keyword or (not titled and (small or an_act))):
        return Verdict.UNLIKELY
    bare = not words[1:] or words[-1] in _words("names_a_piece")
    if bare and not (has_header or a_move) and terms() == len(large) - len(small):
        return Verdict.UNLIKELY
    if small or numbered or occasion or an_act or not titled or len(large) > 4:
        return Verdict.DOUBTFUL
    if _ODD_MARK.search(heading.name) or (heading.like_a_keyword and not has_header):
        return Verdict.DOUBTFUL
    if a_move or (has_header and not heading.like_a_keyword and not terms()):
        return Verdict.NAME
    return Verdict.DOUBTFUL
