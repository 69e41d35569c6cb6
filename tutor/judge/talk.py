"""Table talk: turns a question as it was typed into the terms that the answer bank is filed by."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from tutor.engine.names import fold
from tutor.games import Game

Words = tuple[str, ...]
_SUBJECTS = ("never", "doubtful", "mishap", "advice")
EQUAL, UNEQUAL = "equal", "unequal"


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Drops plurals and tenses only. Porter's stemmer would also merge Active with activate."""
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ing", "ed"):
        root = word.removesuffix(ending)
        if root != word and len(root) > 2 and re.search("[aeiouy]", root) and root[-1] != "e":
            return root[:-1] if len(root) > 3 and re.search(r"([^lsfz])\1$", root) else root
    return word[:-1] if len(word) > 3 and word.endswith("e") else word


def plain(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", fold(text))
    return "".join(c for c in letters if c != "'" and not unicodedata.combining(c))


def split(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[0-9]+", text)


class Phrases:
    """Runs of stems, each with what it stands for."""

    def __init__(self, meanings: Mapping[Words, Words]) -> None:
        self.meanings = meanings
        self._longest: dict[str, int] = {}
        for phrase in meanings:
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def _at(self, words: Words, start: int) -> Iterator[Words]:
        for length in range(min(self._longest.get(words[start], 0), len(words) - start), 0, -1):
            if (phrase := words[start : start + length]) in self.meanings:
                yield phrase

    def found(self, words: Words) -> list[Words]:
        return [phrase for start in range(len(words)) for phrase in self._at(words, start)]

    def replace(self, words: Words) -> Words:
        result: list[str] = []
        start = 0
        while start < len(words):
            phrase = next(self._at(words, start), words[start : start + 1])
            result += self.meanings.get(phrase, phrase)
            start += len(phrase)
        return tuple(result)


class Talk:
    """The shared table talk and one game's, merged."""

    def __init__(self, *sources: Mapping[str, Any]) -> None:
        self._sources = sources
        # Every word of the data as it is spelt, for mending typos.
        self.spellings: set[str] = set()
        self._unstemmed = {word for each in sources for word in split(each.get("unstemmed", ""))}
        self._rewrites = [
            (re.compile(pattern), replacement)
            for source in sources
            for pattern, replacement in source.get("rewrites", ())
        ]
        names = self._listed("names").meanings
        self.names = {name for (name,) in names}
        same: dict[Words, Words] = dict.fromkeys((*self._listed("filler").meanings, *names), ())
        for term, phrase in self._table("same"):
            same[phrase] = same[(term,)] = (term,)
        self._same = Phrases(same)
        implied: dict[Words, Words] = {}
        for term, phrase in self._table("implies"):
            if terms := self._same.replace(phrase):
                implied[terms] = tuple(dict.fromkeys((*implied.get(terms, ()), term)))
        self._implies = Phrases(implied)
        self._stats = {word for (word,) in self._listed("stats").meanings}
        self._value = re.compile(sources[-1]["stat-value"])
        self.weak = {
            term for run in self._listed("weak").meanings for term in self._same.replace(run)
        }
        self.concepts = {term for terms in (*same.values(), *implied.values()) for term in terms}
        self.own_concepts = set(self.stems(sources[-1]["same"]))
        self.outcomes = {term for (term,) in self._listed("outcomes").meanings}
        self.telling = self.concepts - self.weak
        self.spellings.update(split(sources[0]["everyday"]))
        self.uncovered = [text for source in sources for text in source.get("uncovered", ())]
        self._subjects = {key: self._listed(key) for key in _SUBJECTS}
        self._other_games = self._listed("other-games")
        self._comparing = self._listed("comparing")

    def _phrases(self, listed: str) -> Iterator[Words]:
        for phrase in listed.split(","):
            if words := split(phrase):
                self.spellings.update(words)
                yield self.stems(words)

    def _listed(self, key: str) -> Phrases:
        listed = ",".join(source.get(key, "") for source in self._sources)
        return Phrases(dict.fromkeys(self._phrases(listed), ()))

    def _table(self, key: str) -> Iterator[tuple[str, Words]]:
        for source in self._sources:
            for term, listed in source.get(key, {}).items():
                self.spellings.add(term)
                yield from ((self.stems([term])[0], phrase) for phrase in self._phrases(listed))

    def stems(self, words: Iterable[str]) -> Words:
        return tuple(word if word in self._unstemmed else stem(word) for word in words)

    def words(self, text: str) -> list[str]:
        text = plain(text)
        for pattern, replacement in self._rewrites:
            text = pattern.sub(replacement, text)
        return split(text)

    def terms(self, words: Sequence[str]) -> tuple[Words, Words]:
        """What the words say, in order, and what they imply besides."""
        said, compared = self._read_numbers(self._same.replace(self.stems(words)))
        implied = (
            term for run in self._implies.found(said) for term in self._implies.meanings[run]
        )
        return said, (*compared, *implied)

    def subjects(self, stems: Words) -> set[str]:
        """The lists of uncovered subjects that these words are on."""
        found = {name for name, phrases in self._subjects.items() if phrases.found(stems)}
        if self._other_games.found(stems) and not self._comparing.found(stems):
            found.add("never")
        return found

    def _read_numbers(self, terms: Words) -> tuple[Words, Words]:
        """Takes out the values of stats. All that matters to a rule is whether two are equal."""
        if not self._stats.intersection(terms):
            return terms, ()
        values = [term for term in terms if self._value.fullmatch(term)]
        if len(values) < 2:
            return terms, ()
        kept = tuple(term for term in terms if term not in values)
        return kept, (EQUAL if len(set(values)) == 1 else UNEQUAL,)


@cache
def talk_of(game: Game) -> Talk:
    shared = (files("tutor.judge") / "data" / "talk.toml").read_text("utf-8")
    return Talk(tomllib.loads(shared), game.data("talk"))
