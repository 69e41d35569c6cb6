"""Reads and writes the words that describe pieces and cards: “up to 2 damaged Fire allies”."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from tutor.engine.effects.model import SELF, Bound, Limit, Target, Vocabulary
from tutor.engine.effects.patterns import Words, words_of

T = TypeVar("T")
NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
MOST_TRAITS = 4
_PLURALS = {"ally": "allies", "enemy": "enemies"}
_RANK_ENDS = {"<": " or lower", ">": " or higher", "": ""}


class WordList(Generic[T]):
    """Spellings of one or more words, each with its value."""

    def __init__(self, spellings: Mapping[str, T]) -> None:
        self.spellings = spellings
        self._by_first: dict[str, list[tuple[Words, T]]] = {}
        for spelling in sorted(spellings, key=len, reverse=True):
            words = words_of(spelling)
            self._by_first.setdefault(words[0], []).append((words, spellings[spelling]))

    def read(self, words: Words, at: int) -> Iterator[tuple[int, T]]:
        for spelled, value in self._by_first.get(words[at], ()) if at < len(words) else ():
            if words[at : at + len(spelled)] == spelled:
                yield at + len(spelled), value

    def maybe(self, words: Words, at: int, default: T) -> tuple[int, T]:
        return next(self.read(words, at), (at, default))

    def spelled(self, value: object) -> str:
        return next((words for words, each in self.spellings.items() if each == value), "")

    def canonical(self) -> list[str]:
        return list(dict.fromkeys(map(self.spelled, self.spellings.values())))


_BOUNDS = WordList[Bound](
    {"or more": ">=", "or higher": ">=", "or less": "<=", "or fewer": "<=", "or lower": "<="}
)
_COMPARED = WordList[Bound]({"more": ">", "less": "<", "higher": ">", "lower": "<"})
_EXTREMES = WordList[Bound]({"the highest": "highest", "the lowest": "lowest"})
_OTHER = WordList({"other": True})
_NEAR = WordList({"next to the target": "target", "next to it": "it"})
_BESIDES = WordList({"other than the target": "target", "other than it": "it"})
_PLACES = WordList({"adjacent": "adjacent", "opposite": "opposite"})


def read_number(words: Words, at: int) -> int | None:
    word = words[at] if at < len(words) else ""
    return int(word) if word.isdecimal() and len(word) <= 4 else NUMBERS.get(word)


def read_bounded(words: Words, at: int) -> Iterator[tuple[int, Bound, int]]:
    """“2 or more”, “exactly 1”."""
    if words[at : at + 1] == ("exactly",):
        if (number := read_number(words, at + 1)) is not None:
            yield at + 2, "==", number
    elif (number := read_number(words, at)) is not None:
        for end, bound in _BOUNDS.read(words, at + 1):
            yield end, bound, number


def say_bounded(bound: Bound, amount: int, less: str) -> str:
    if bound == "==":
        return f"exactly {amount}"
    return f"{amount} or {'more' if bound == '>=' else less}"


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))


class Descriptions:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.piece = piece = vocabulary.piece
        self.ranks = {rank.lower(): rank for rank in (vocabulary.rank, "cost")}
        self.traits, self.states, self.numbers = (
            WordList(vocabulary.words[name]) for name in ("trait", "state", "number")
        )
        self.selves = WordList(dict.fromkeys(("self", f"this {piece}"), SELF))
        roles = ("attacker", "target", *vocabulary.roles)
        self.fixed = WordList(
            {"it": Target("it"), **self.selves.spellings, **{f"the {r}": Target(r) for r in roles}}
        )
        sides = {word: side for pair in _PLURALS.items() for side in pair[:1] for word in pair}
        nouns = (piece, f"{piece}s")
        self.sides = WordList(
            sides
            | {f"{word} {noun}": side for word, side in sides.items() for noun in nouns}
            | dict.fromkeys(nouns, "any")
        )
        self.plurals = {noun: plural for noun, (plural, _) in vocabulary.nouns.items()}
        self.nouns = WordList({word: pair[0] for pair in self.plurals.items() for word in pair})

    # Reading

    def read_traits(self, words: Words, at: int) -> tuple[int, tuple[str, ...]]:
        traits: list[str] = []
        while at < len(words) and len(traits) < MOST_TRAITS:
            number = "".join(words[at + 1 : at + 2])
            if words[at] in self.ranks and re.fullmatch(r"\d{1,3}\+?", number):
                end, bound = _BOUNDS.maybe(words, at + 2, "")
                sign = ">=" if number.endswith("+") else bound or "="
                traits.append(f"{words[at]}{sign}{int(number.rstrip('+'))}")
            else:
                end, trait = self.traits.maybe(words, at, "")
                if not trait:
                    break
                traits.append(trait)
            at = end
        return at, tuple(traits)

    def read_limit(self, words: Words, at: int) -> Iterator[tuple[int, Limit]]:
        for start, bound, amount in read_bounded(words, at):
            for end, stat in self.numbers.read(words, start):
                yield end, Limit(stat, bound, amount)
        for start, bound in _EXTREMES.read(words, at):
            for end, stat in self.numbers.read(words, start):
                yield end, Limit(stat, bound)
        for start, bound in _COMPARED.read(words, at):
            for than, stat in self.numbers.read(words, start):
                if words[than : than + 1] == ("than",):
                    for end, _ in self.selves.read(words, than + 1):
                        yield end, Limit(stat, bound)

    def _how_many(self, words: Words, at: int) -> tuple[int, Target] | None:
        up_to = words[at : at + 2] == ("up", "to")
        at += 2 if up_to else 0
        number = read_number(words, at)
        return (at + 1, Target("one", number=number, up_to=up_to)) if number else None

    def read_target(self, words: Words, at: int) -> Iterator[tuple[int, Target]]:
        yield from self.fixed.read(words, at)
        if words[at] in ("each", "all", "every"):
            yield from self.read_group(words, at + 1, Target("each"))
        elif words[at] == "another":
            yield from self.read_group(words, at + 1, Target("one", other=True))
        elif counted := self._how_many(words, at):
            yield from self.read_group(words, *counted)

    def read_group(self, words: Words, at: int, target: Target) -> Iterator[tuple[int, Target]]:
        """What follows the article: “other Fire allies with 2 or less Stamina”."""
        at, other = _OTHER.maybe(words, at, target.other)
        at, place = _PLACES.maybe(words, at, "")
        at, state = self.states.maybe(words, at, "")
        at, traits = self.read_traits(words, at)
        for end, side in self.sides.read(words, at):
            found = target._replace(
                side=side,
                traits=traits,
                other=other,
                adjacent=place == "adjacent",
                opposite=place == "opposite",
                state=state,
            )
            limits = self.read_limit(words, end + 1) if words[end : end + 1] == ("with",) else ()
            for after, limit in (*limits, (end, None)):
                for last, near in (*_NEAR.read(words, after), (after, "")):
                    last, besides = _BESIDES.maybe(words, last, "")
                    yield last, found._replace(limit=limit, near=near, besides=besides)

    def read_cards(self, words: Words, at: int) -> Iterator[tuple[int, Target]]:
        if counted := self._how_many(words, at):
            yield from self.read_kind(words, *counted)

    def read_kind(self, words: Words, at: int, cards: Target) -> Iterator[tuple[int, Target]]:
        at, traits = self.read_traits(words, at)
        for end, noun in self.nouns.read(words, at):
            yield end, cards._replace(traits=traits, noun=noun)

    # Writing

    def say_traits(self, traits: Sequence[str]) -> str:
        words = []
        for trait in traits:
            if bound := re.fullmatch(r"(\w+)([<>]?)=(\d+)", trait):
                words.append(f"{self.ranks[bound[1]]} {bound[3]}{_RANK_ENDS[bound[2]]}")
            else:
                words.append(trait)
        return " ".join(words)

    def say_limit(self, limit: Limit, spoken: bool) -> str:
        if extreme := _EXTREMES.spelled(limit.bound):
            return f"{extreme} {limit.stat}"
        if compared := _COMPARED.spelled(limit.bound):
            return f"{compared} {limit.stat} than {self.say_target(SELF, spoken)}"
        return f"{say_bounded(limit.bound, limit.amount, 'less')} {limit.stat}"

    def _article(self, target: Target) -> str:
        if target.pick == "each":
            return "each"
        if target.up_to:
            return f"up to {target.number}"
        return str(target.number) if target.number > 1 else "a"

    def say_target(self, target: Target, spoken: bool) -> str:
        if target.pick == "self" and spoken:
            return f"this {self.piece}"
        if target.pick not in ("one", "each"):
            return self.fixed.spelled(target)
        text = f"{self._article(target)} {self.say_group(target, target.number > 1, spoken)}"
        return re.sub(r"^a other ", "another ", text)

    def say_group(self, target: Target, plural: bool, spoken: bool) -> str:
        noun = self.piece if target.side == "any" else target.side
        return _joined(
            "other" if target.other else "",
            "adjacent" if target.adjacent else "opposite" if target.opposite else "",
            target.state,
            self.say_traits(target.traits),
            _PLURALS.get(noun, f"{noun}s") if plural else noun,
            f"with {self.say_limit(target.limit, spoken)}" if target.limit else "",
            _NEAR.spelled(target.near),
            _BESIDES.spelled(target.besides),
        )

    def say_cards(self, cards: Target) -> str:
        return f"{self._article(cards)} {self.say_kind(cards, cards.number > 1)}"

    def say_kind(self, cards: Target, plural: bool) -> str:
        noun = self.plurals[cards.noun] if plural else cards.noun
        return _joined(self.say_traits(cards.traits), noun)
