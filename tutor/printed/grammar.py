"""A context-free grammar, and a parser that finds every way to read a sentence with it.

The notation of a `.grammar` file:

    Rule: first way | second way      a rule; more ways may follow on lines that open with `|`
    word  ','  Rule                   a word, a mark, another rule
    N  Few  Tens                      any number; one below 10; one of 10 or more
    [this]  (this | that)  this*      optional, a choice, repeated
    key:Rule  key:N                   what the rule found, or the number, is kept under `key`
    <key=value>  "text"               states a fact; the second is short for <say=text>
    word = other, two words           spellings that are read as `word`
    ~ pattern => words                mends a slip: a regular expression over whole words, and what
                                      replaces it. `to | of |` lists three, the last one empty.
                                      With `?>` the result is a guess, and with `!>` a last resort

A rule that is defined again gains the new ways, which is how a game extends the shared rules.
No rule may match nothing, or begin with itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

Facts: TypeAlias = tuple[tuple[str, "str | Facts"], ...]
_NUMBERS = ("N", "Few", "Tens")
_ITEM = re.compile(r"""<[^>]*>|"[^"]*"|'[^']+'|\w+:|\w+|\S""")
# No real sentence comes near this. It bounds the work that any text can cause.
_MOST_STEPS = 20_000


class _Place(str):
    """Stands among the facts for the word at a place in the sentence: "@3"."""


class _Move(NamedTuple):
    # Stated on the way to the symbol.
    facts: Facts
    symbol: str
    key: str
    to: _State


# The moves that can take the next word, and the ways for the rule to end before it.
_Ahead: TypeAlias = tuple[list[_Move], list[Facts]]


class _State:
    """A place within a rule."""

    def __init__(self) -> None:
        self.skips: list[tuple[Facts, _State]] = []
        self.moves: list[_Move] = []
        self.final = False
        self.ahead: dict[str, _Ahead] = {}

    @cached_property
    def onward(self) -> tuple[dict[tuple[Facts, str, str], list[_State]], list[Facts]]:
        """The moves from here, those that begin alike together, and the ways to end here."""
        moves: dict[tuple[Facts, str, str], list[_State]] = {}
        reached = list(self.reach())
        for facts, place in reached:
            for move in place.moves:
                moves.setdefault((facts, move.symbol, move.key), []).append(move.to)
        return moves, list(dict.fromkeys(facts for facts, place in reached if place.final))

    def reach(self, facts: Facts = ()) -> Iterator[tuple[Facts, _State]]:
        """Each place that can be reached without taking a word."""
        yield facts, self
        for stated, state in self.skips:
            yield from state.reach(facts + stated)


class Slip(NamedTuple):
    pattern: re.Pattern[str]
    mended: tuple[str, ...]
    guess: bool
    last_resort: bool


def _slip(entry: str) -> Slip:
    pattern, arrow, mended = re.split(r"\s+([=?!])> ", entry.strip("~ \n"))
    pattern = re.sub(r"\n\s*", "", pattern)
    whole_words = re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
    return Slip(whole_words, tuple(mended.split("|")), arrow != "=", last_resort=arrow == "!")


class Parse(NamedTuple):
    # One entry for each distinct way to read all the words.
    ways: list[Facts]
    # How many words some reading got through.
    reached: int


class Grammar:
    def __init__(self, source: str) -> None:
        self.spellings: dict[tuple[str, ...], tuple[str, ...]] = {}
        self.slips: list[Slip] = []
        self._rules: dict[str, _State] = {}
        self._symbols: set[str] = set()
        self._first: dict[str, frozenset[str]] = {}
        self._joint: dict[tuple[_State, ...], _State] = {}
        self._parse_shape = lru_cache(maxsize=2048)(self._search)
        for entry in re.split(r"\n(?=\S)", re.sub(r"(?m)^\s*#.*", "", source)):
            if rule := re.match(r"([A-Z]\w*):", entry):
                self._define(rule[1], _ITEM.findall(entry, rule.end()))
            elif entry.startswith("~"):
                self.slips.append(_slip(entry))
            elif entry.strip():
                word, _, others = entry.partition("=")
                for other in others.split(","):
                    self.spellings[tuple(other.split())] = tuple(word.split())
        if missing := {s for s in self._symbols if s[0].isupper()} - {*_NUMBERS, *self._rules}:
            raise ValueError(f"The grammar does not define {sorted(missing)}.")

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word and mark that some rule takes."""
        return frozenset(symbol for symbol in self._symbols if not symbol[0].isupper())

    def _define(self, name: str, items: list[str]) -> None:
        items.reverse()
        self._choice(items, self._rules.setdefault(name, _State())).final = True
        if items:
            raise ValueError(f"The rule {name} has a stray {items[-1]}.")

    def _choice(self, items: list[str], start: _State) -> _State:
        end = _State()
        while True:
            state = start
            while items and items[-1] not in ("|", ")", "]"):
                state = self._item(items, state)
            state.skips.append(((), end))
            if not items or items[-1] != "|":
                return end
            items.pop()

    def _item(self, items: list[str], before: _State) -> _State:
        item, start, end = items.pop(), _State(), _State()
        before.skips.append(((), start))
        if item in ("(", "["):
            self._choice(items, start).skips.append(((), end))
            if not items or items.pop() != {"(": ")", "[": "]"}[item]:
                raise ValueError(f"A “{item}” of the grammar is not closed.")
            if item == "[":
                start.skips.append(((), end))
        elif item[0] in '<"':
            key, _, value = (item[1:-1] if item[0] == "<" else f"say={item[1:-1]}").partition("=")
            start.skips.append((((key, value or "yes"),), end))
        else:
            key, symbol = (item[:-1], items.pop()) if item.endswith(":") else ("", item.strip("'"))
            self._symbols.add(symbol)
            start.moves.append(_Move((), symbol, key, end))
        if items and items[-1] == "*":
            items.pop()
            after = _State()
            end.skips.append(((), start))
            start.skips.append(((), after))
            return after
        return end

    def _openers(self, symbol: str) -> frozenset[str]:
        if symbol not in self._rules:
            return frozenset((symbol,))
        if symbol not in self._first:
            moves = (move for _, state in self._rules[symbol].reach() for move in state.moves)
            self._first[symbol] = frozenset().union(*(self._openers(m.symbol) for m in moves))
        return self._first[symbol]

    def _look_ahead(self, state: _State, word: str) -> _Ahead:
        kinds = (word, "N", "Few" if len(word) < 2 else "Tens") if word.isdigit() else (word,)
        onward, endings = state.onward
        moves = [
            _Move(facts, symbol, key, self._together(tuple(places)))
            for (facts, symbol, key), places in onward.items()
            if not self._openers(symbol).isdisjoint(kinds)
        ]
        state.ahead[word] = moves, endings
        return moves, endings

    def _together(self, places: tuple[_State, ...]) -> _State:
        """One place that stands for several, so that ways with a common start are walked once."""
        if len(places) == 1:
            return places[0]
        if places not in self._joint:
            self._joint[places] = _State()
            self._joint[places].skips = [((), place) for place in places]
        return self._joint[places]

    def parse(self, rule: str, words: Sequence[str]) -> Parse:
        """Sentences that differ only in numbers that no rule names are parsed once."""
        shape = tuple([self._stand_in(word) if word.isdigit() else word for word in words])
        ways, reached = self._parse_shape(rule, shape)
        return Parse(list(dict.fromkeys(_filled(way, words) for way in ways)), reached)

    def _stand_in(self, number: str) -> str:
        return number if number in self.words else "9" if len(number) < 2 else "99"

    def _search(self, rule: str, words: Sequence[str]) -> Parse:
        search = _Search(self._rules, self._look_ahead, (*words, ""))
        ways = [facts for end, facts in search.match(rule, 0) if end == len(words)]
        return Parse(ways if search.steps < _MOST_STEPS else [], search.reached)


def _filled(facts: Facts, words: Sequence[str]) -> Facts:
    """The facts, with each place in the sentence that they keep changed for the word there."""
    return tuple(
        [
            (key, _filled(value, words))
            if not isinstance(value, str)
            else (key, words[int(value[1:])] if isinstance(value, _Place) else value)
            for key, value in facts
        ]
    )


class _Search:
    """Top-down, with one word of look-ahead, and each rule tried once at each place."""

    def __init__(
        self,
        rules: Mapping[str, _State],
        look_ahead: Callable[[_State, str], _Ahead],
        words: Sequence[str],
    ) -> None:
        self.rules, self.look_ahead, self.words = rules, look_ahead, words
        self.found: dict[tuple[str, int], dict[tuple[int, Facts], None]] = {}
        self.reached = self.steps = 0

    def match(self, name: str, start: int) -> dict[tuple[int, Facts], None]:
        """Each place at which the rule can end, with what it found on the way."""
        rules, words, found = self.rules, self.words, self.found
        ends = found[name, start] = {}
        open_: list[tuple[_State, int, Facts]] = [(rules[name], start, ())]
        while open_ and self.steps < _MOST_STEPS:
            self.steps += 1
            state, at, facts = open_.pop()
            moves, endings = state.ahead.get(words[at]) or self.look_ahead(state, words[at])
            for stated in endings:
                ends[at, facts + stated] = None
            for stated, symbol, key, to in moves:
                known = facts + stated
                if symbol not in rules:
                    open_.append((to, at + 1, (*known, (key, _Place(f"@{at}"))) if key else known))
                    self.reached = max(self.reached, at + 1)
                    continue
                inner = found.get((symbol, at))
                for end, part in self.match(symbol, at) if inner is None else inner:
                    open_.append((to, end, (*known, (key, part)) if key else known + part))
        return ends
