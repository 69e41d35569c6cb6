"""Cards, as each game's fields describe them, and finding one by name."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar, NamedTuple, NoReturn, Self, TypeVar, cast
from weakref import WeakValueDictionary
from zlib import crc32

from tutor.engine.card_text import CardText, faults_in, texts_in
from tutor.engine.document import Doc
from tutor.engine.effects.model import Skill, Vocabulary
from tutor.engine.errors import TutorError, did_you_mean
from tutor.engine.fields import Field, Kind, Value
from tutor.engine.names import fold
from tutor.engine.notation import Ref

BLANK = "Blank"
HIDDEN = "Hidden"
LONGEST_NAME = 200


# A card's fields, by key.
Values = Mapping[str, Value]


@dataclass(frozen=True, eq=False)
class CardField(Field):
    """One thing printed on a card: a key in a scenario, a column in a sheet."""

    # Other headers that a sheet may use for it.
    aliases: tuple[str, ...] = ()
    # The card types that must have it.
    needed_by: tuple[str, ...] = ()


@lru_cache(maxsize=256)
def _bound(trait: str) -> tuple[str, Callable[[int, int], bool], int] | None:
    if not (found := re.fullmatch(r"(\w+)([<>]?)=(\d+)", trait)):
        return None
    return found[1], {"<": operator.le, ">": operator.ge, "": operator.eq}[found[2]], int(found[3])


class _Eager:
    def __init__(self, work_out: Callable[[Card], object]) -> None:
        self.work_out = work_out

    def __set_name__(self, owner: type[Card], name: str) -> None:
        owner._eager = {**owner._eager, name: self.work_out}
        delattr(owner, name)


# A property that is worked out as the card is made, in the order written. Reading it then takes
# half as long as reading a cached one, so it is for what the rules read at every move.
if TYPE_CHECKING:
    eager_property = cached_property
else:
    eager_property = _Eager


class Card:
    """A card's definition. Each field is an attribute: 0 or "" where the card lacks it.

    Equal definitions are one object, so positions compare and hash at the speed of identity.
    """

    FIELDS: ClassVar[tuple[CardField, ...]]
    VOCABULARY: ClassVar[Vocabulary]
    _eager: ClassVar[Mapping[str, Callable[[Card], object]]] = {}
    _made: ClassVar[WeakValueDictionary[object, Card]] = WeakValueDictionary()

    name: str
    type: str
    number: str
    symbol: str
    texts: tuple[CardText, ...]
    skills: tuple[Skill, ...]
    # The fields that the card has, in the form that `read` takes back.
    definition: Mapping[str, int | str]

    @classmethod
    def make(cls, values: Values) -> Self:
        """The card with these stored values. Text that is no effect is kept, not automated."""
        definition: dict[str, Value] = {}
        texts: list[CardText] = []
        for field in cls.FIELDS:
            value = values.get(field.key)
            if value and field.kind is Kind.EFFECTS:
                cell = texts_in(cls.VOCABULARY, str(value), field.key, str(values["type"]))
                texts += cell
                value = " | ".join(text.stored for text in cell)
            if value is not None and value != "":
                definition[field.key] = value
        key = (cls, *definition.items())
        card = cls._made.get(key)
        if not isinstance(card, cls):
            card = object.__new__(cls)
            vars(card).update(_lacking(cls))  # type: ignore[arg-type]
            vars(card).update(definition, definition=MappingProxyType(definition))
            skills = tuple(skill for text in texts for skill in text.skills)
            vars(card).update(texts=tuple(texts), skills=skills)
            for name, work_out in cls._eager.items():
                vars(card)[name] = work_out(card)
            card = cast(Self, cls._made.setdefault(key, card))
        return card

    @classmethod
    def read(cls, doc: Doc) -> Self:
        """A stored card, as in a link. A misspelt effect is an error."""
        values = cls.values_in(doc)
        for field in cls.FIELDS:
            if field.kind is Kind.EFFECTS:
                cell = str(values.get(field.key, ""))
                for problem in faults_in(cls.VOCABULARY, cell, field.key, str(values["type"])):
                    doc[field.key].fail(problem.cause, problem.fix)
        return cls.make(values)

    @classmethod
    def values_in(cls, doc: Doc) -> Values:
        doc.only(field.key for field in cls.FIELDS)
        values: dict[str, Value] = {}
        for field in cls.FIELDS:
            if (entry := doc[field.key]) and (value := field.read(entry)) != "":
                values[field.key] = value
        values = {**cls.unstated(values), **values}
        if len(str(values["name"])) > LONGEST_NAME:
            doc["name"].fail("This name is too long.", f"Keep it to {LONGEST_NAME} characters.")
        for field in cls.FIELDS:
            if field.key not in values and values["type"] in field.needed_by:
                doc.fail(f"This card has no {field.label}.", f"Add “{field.key}:” with its value.")
        return values

    @classmethod
    def unstated(cls, values: Values) -> Values:
        """What a card given only by its numbers is taken to have: at least a name and a type."""
        raise NotImplementedError

    @classmethod
    def blank(cls) -> Self:
        """The inert filler of zones that a scenario leaves out."""
        return cls.make({"name": "Blank card", "type": BLANK})

    @classmethod
    def hidden(cls) -> Self:
        """What a view holds in place of a card that its player may not see."""
        return cls.make({"name": "Hidden card", "type": HIDDEN})

    @property
    def inert(self) -> bool:
        return self.type in (BLANK, HIDDEN)

    @property
    def stays(self) -> bool:
        """Whether it remains in play, rather than being discarded as it is played."""
        return True

    @property
    def demo(self) -> bool:
        return self.number.startswith("DEM/")

    @property
    def tag(self) -> str:
        """A short mark that usually tells two cards of one name apart."""
        return ""

    @cached_property
    def fingerprint(self) -> str:
        """A mark that tells any two definitions apart, the same in every process."""
        return f"{crc32(ascii(sorted(self.definition.items())).encode()):08x}"

    @cached_property
    def folded(self) -> str:
        return fold(self.name)

    @cached_property
    def ref(self) -> Ref:
        return Ref(self.name)

    def has(self, traits: Iterable[str]) -> bool:
        """Whether it has every trait: a symbol or a type, perhaps after "non-", or "level<=2"."""
        for trait in traits:
            if bound := _bound(trait):
                field, compare, limit = bound
                if not compare(getattr(self, field), limit):
                    return False
            elif (trait.removeprefix("non-") in (self.symbol, self.type)) == trait.startswith(
                "non-"
            ):
                return False
        return True

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed; make another.")

    def __reduce__(self) -> tuple[object, ...]:
        return self.make, (dict(self.definition),)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}>"


@cache
def _lacking(card_class: type[Card]) -> dict[str, int | str]:
    return {field.key: 0 if field.kind is Kind.NUMBER else "" for field in card_class.FIELDS}


C = TypeVar("C", bound=Card)
_folded, _ref_of = operator.attrgetter("folded"), operator.attrgetter("ref")


def named(cards: Iterable[C]) -> dict[Ref, C]:
    """Each distinct card of a hand or a pile, under the shortest name that tells it apart."""
    distinct = dict.fromkeys(cards)
    if has_twins(distinct):
        return _tagged(distinct)
    return dict(zip(map(_ref_of, distinct), distinct, strict=True))


# Cards among which no two have one name. Most games never hold any other.
_unlike: set[Card] = set()
_MOST_UNLIKE = 256


def has_twins(cards: Collection[Card]) -> bool:
    """Whether two different cards among these have one name."""
    global _unlike
    if _unlike.issuperset(cards):
        return False
    known = _unlike if len(_unlike) < _MOST_UNLIKE else ()
    for distinct in ({*known, *cards}, {*cards}):
        if len({*map(_folded, distinct)}) == len(distinct):
            _unlike = distinct
            return False
    return True


def card_named(cards: tuple[C, ...], ref: Ref) -> C:
    """The card that `named` calls this."""
    if not ref.tag:
        name = ref.name
        for card in cards:
            if card.name == name:
                return card
    return named(cards)[ref]


def _tagged(distinct: Collection[C]) -> dict[Ref, C]:
    refs = {}
    for card in distinct:
        twins = [other.tag for other in distinct if other.folded == card.folded]
        tag = card.tag if card.tag and twins.count(card.tag) == 1 else card.fingerprint
        refs[Ref(card.name, tag=tag if len(twins) > 1 else "")] = card
    return refs


class Deck(NamedTuple):
    """All that one player brings. The game sorts the cards into their zones by type."""

    name: str
    cards: tuple[Card, ...]
    plan: str = ""


class Catalog:
    """Cards by name, by `Name#tag` or by card number. A `base` catalog is looked in last."""

    def __init__(
        self,
        card_class: type[Card],
        cards: Iterable[Card] | Mapping[str, Card] = (),
        base: Catalog | None = None,
        read_inline: Callable[[Doc], Card] | None = None,
    ) -> None:
        self.card_class = card_class
        self.base = base
        self._read_inline = read_inline or card_class.read
        self._own = list(dict.fromkeys(cards.values() if isinstance(cards, Mapping) else cards))
        given = cards.items() if isinstance(cards, Mapping) else ()
        self._given = {fold(key): [card] for key, card in given}
        self._index = self._indexed(lambda card: ())

    @cached_property
    def _tagged_index(self) -> dict[str, list[Card]]:
        """Seldom needed, and slow to build for a large sheet."""
        return self._indexed(lambda c: (f"{c.name}#{c.tag}", f"{c.name}#{c.fingerprint}"))

    def _indexed(self, more_names: Callable[[Card], tuple[str, ...]]) -> dict[str, list[Card]]:
        index: dict[str, list[Card]] = {}
        for card in self._own:
            for name in dict.fromkeys(map(fold, (card.name, *more_names(card), card.number))):
                index.setdefault(name, []).append(card)
        index.pop("", None)
        return index | self._given

    def __iter__(self) -> Iterator[Card]:
        yield from self._own
        if self.base:
            yield from (card for card in self.base if card.folded not in self._index)

    def matches(self, name: str) -> Sequence[Card]:
        if found := (self._tagged_index if "#" in fold(name) else self._index).get(fold(name)):
            return found
        if self.base:
            return self.base.matches(name)
        return [self.card_class.blank()] if fold(name) in ("blank", "blank card") else []

    def find(self, name: str) -> Card:
        found = self.matches(name)
        if len(found) == 1:
            return found[0]
        if found:
            options = ", ".join(f"{ref.name}#{ref.tag}" for ref in named(found))
            raise TutorError(f"Several cards are called “{name}”.", f"Use one of: {options}.")
        hint = did_you_mean(name, (card.name for card in self))
        raise TutorError(f"No card is called “{name}”.", hint or "Check the name, or add the card.")

    def read(self, doc: Doc) -> Card:
        """A card given by name, or inline by its numbers."""
        if doc.is_mapping:
            return self._read_inline(doc)
        name = doc.text()
        try:
            return self.find(name)
        except TutorError as error:
            doc.fail(error.cause, error.fix)

    def read_pile(self, doc: Doc, blanks: int = 0) -> tuple[Card, ...]:
        """Cards, top first. A number stands for that many blank cards, as does `blanks`."""
        if not doc:
            return (self.card_class.blank(),) * blanks
        cards: list[Card] = []
        for item in doc.items():
            count = isinstance(item.value, int | float) or (
                isinstance(item.value, str)
                and bool(re.fullmatch(r"[0-9]+(\.0)?", item.value))
                and not self.matches(item.value)
            )
            cards += (
                [self.card_class.blank()] * item.number(most=200) if count else [self.read(item)]
            )
            if len(cards) > 500:
                doc.fail("This pile is too large.", "Keep it to 500 cards.")
        return tuple(cards)


def write_pile(cards: Sequence[C], name_of: Callable[[C], object]) -> list[object]:
    """The form that `Catalog.read_pile` takes back, with runs of blank cards as numbers."""
    items: list[object] = []
    for card in cards:
        if card.type != BLANK:
            items.append(name_of(card))
        elif items and isinstance(items[-1], int) and items[-1] < 200:
            items[-1] += 1
        else:
            items.append(1)
    return items
