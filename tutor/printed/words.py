"""Cuts printed text into the words of a grammar, each with its place in the text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.printed.grammar import Grammar

# One character for one, so that places in the text stay as they are.
_MARKS = str.maketrans(
    "【】〔〕〈〉《》{}「」『』“”„«»‘’`´−‐‑‒–―→⇒➜►▶・·•。、×\u00a0\t",
    "[][][][][]" + '"""""""""' + "''''" + "----——:::::,,,.,x  ",
)
_ODD_ASCII = re.compile("[{}`\t]")
_TOKEN = re.compile(
    r"""
      (?P<word>[^\W\d_]+(?:'[^\W\d_]+|(?<=s)')?)
    | (?P<first>1st\b)
    | (?P<number>\d+(?:[.,]\d+)?)
    | (?P<more>(?<=\d)\+(?!\s?\d))
    | (?P<arrow>[-=]+>)
    | (?P<minus>-(?=\d))
    | (?P<hyphen>(?<=\w)-(?=\w))
    | (?P<dash>[-—]+)
    | (?P<mark><=|>=|\S)
    """,
    re.VERBOSE,
)
_SIGNS = {
    "first": "first",
    "more": "or more",
    "arrow": ":",
    "minus": "-",
    "hyphen": "",
    "dash": "—",
}
# "§" is the grammar's mark for a heading, so a printed one is kept apart from it.
_SYMBOLS = {"§": "§§", "&": "and", "!": ".", "<=": "≤", ">=": "≥", "*": "", "_": ""}
_SHORTEST_TYPO = 4
# Twice as quick as calling a named tuple's class.
_new = tuple.__new__


class Word(NamedTuple):
    text: str
    start: int
    end: int
    # As it was printed, where `text` is a guess at a misspelt word.
    typo: str = ""


def plain(text: str) -> str:
    """The text with each variant of a mark as its usual form, at the same length."""
    if text.isascii():
        return text.translate(_MARKS) if _ODD_ASCII.search(text) else text
    narrow = (unicodedata.normalize("NFKC", char) for char in text)
    return "".join(n if len(n) == 1 else c for n, c in zip(narrow, text, strict=True)).translate(
        _MARKS
    )


def _slips(word: str) -> set[str]:
    """The word, and the word with each letter left out. Two words one slip apart share one."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


class Lexicon:
    def __init__(self, grammar: Grammar) -> None:
        self._spellings = grammar.spellings
        self._taken = grammar.words
        self._known = grammar.words.union(*grammar.spellings)
        # Words that a slip is mended from, which are no misspellings of others.
        self._mendable = {
            word for slip in grammar.slips for word in re.findall("[a-z]+", slip.pattern.pattern)
        }
        # By first word, the most words that a spelling has.
        self._longest: dict[str, int] = {}
        for spelling in sorted(grammar.spellings, key=len):
            self._longest[spelling[0]] = len(spelling)
        self._near: dict[str, set[str]] = {}
        self._stem = lru_cache(maxsize=4096)(self._find_stem)
        self._token = lru_cache(maxsize=4096)(self._read_token)

    def strangers(self, words: Sequence[Word]) -> list[Word]:
        """Those that no rule has a use for."""
        return [word for word in words if not (word.text in self._taken or word.text.isdigit())]

    def beyond_mending(self, words: Sequence[Word]) -> bool:
        """Whether one of them is of no use to a rule, and is in no slip either."""
        return any(
            self._mendable.isdisjoint((word.text, word.text.removesuffix("ing")))
            for word in self.strangers(words)
        )

    def is_game_word(self, word: str) -> bool:
        stem, guessed = self._stem(word)
        return stem in self._known and not guessed

    def _find_stem(self, word: str) -> tuple[str, bool]:
        """The known word that this is a form of, and whether that is a guess."""
        forms = (
            word,
            re.sub("'s?$", "", word),
            re.sub("s'?$", "", word),
            word.removesuffix("es"),
            re.sub("ies$", "y", word),
        )
        for form in forms:
            if form in self._known and (len(form) > 1 or form == word):
                return form, False
        if len(word) < _SHORTEST_TYPO:
            return word, False
        for form in forms:
            if form in self._mendable:
                return form, False
        if not self._near:
            for known in self._known:
                for slip in _slips(known) if len(known) >= _SHORTEST_TYPO else ():
                    self._near.setdefault(slip, set()).add(known)
        for form in forms[:3]:
            near = {known for slip in _slips(form) for known in self._near.get(slip, ())}
            # One changed letter turns too many short words into others: "rain", "gain".
            near = {k for k in near if k[0] == form[0] and _is_slip(form, k)}
            if len({self._spellings.get((known,), (known,)) for known in near}) == 1:
                return min(near), True
        return word, False

    def words(self, text: str, start: int, end: int) -> list[Word]:
        """The words of `plain` text between two places, in the grammar's own spellings."""
        token = self._token
        cut = [
            _new(Word, (each, found.start(), found.end(), typo))
            for found in _TOKEN.finditer(text, start, end)
            for each, typo in token(found.lastgroup, found[0])
        ]
        texts = tuple([word.text for word in cut])
        words: list[Word] = []
        at = 0
        while at < len(cut):
            size = self._longest.get(texts[at], 0)
            while size and texts[at : at + size] not in self._spellings:
                size -= 1
            if size:
                run = cut[at : at + size]
                span, typo = (run[0].start, run[-1].end), "".join([word.typo for word in run])
                words += [Word(w, *span, typo) for w in self._spellings[texts[at : at + size]]]
            else:
                words.append(cut[at])
            at += size or 1
        return words

    def _read_token(self, kind: str | None, token: str) -> list[tuple[str, str]]:
        """The words that it stands for, each with the token itself if that is a guess."""
        if kind == "word":
            stem, guessed = self._stem(token.lower())
            return [(stem, token if guessed else "")]
        if kind == "number":
            fits = token.isascii() and token.isdigit() and len(token) < 5
            return [(str(int(token)) if fits else f"#{token}", "")]
        return [(part, "") for part in _SIGNS.get(kind or "", _SYMBOLS.get(token, token)).split()]


def _is_slip(typed: str, known: str) -> bool:
    if len(typed) != len(known):
        return True
    changed = [at for at in range(len(typed)) if typed[at] != known[at]]
    swapped = sorted(typed) == sorted(known) and changed[-1] - changed[0] == 1
    return swapped or (len(changed) == 1 and len(typed) > 5)


def sentences(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The runs between full stops. A bracket after a sentence's end may be a sentence itself."""
    run: list[Word] = []
    depth = 0
    for at, word in enumerate(words):
        depth += (word.text in ("(", "[")) - (word.text in (")", "]"))
        if word.text != ".":
            run.append(word)
        closes = word.text == ")" and at and words[at - 1].text == "."
        if run and depth <= 0 and (word.text == "." or closes):
            yield run
            run = []
    if run:
        yield run
