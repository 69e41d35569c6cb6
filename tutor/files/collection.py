"""A person's cards over several sheets: which new card is which old one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import NamedTuple

from tutor.engine.cards import Card
from tutor.engine.fields import Kind
from tutor.engine.names import fold
from tutor.games import Game

# How alike two names are, out of 1, for one to pass as a correction of the other.
_ALIKE = 0.7


class Change(NamedTuple):
    old: Card
    new: Card

    @property
    def renames(self) -> bool:
        return self.old.folded != self.new.folded

    def __str__(self) -> str:
        """What differs, as in “Attack 20 → 50, Passive changed”."""
        parts = []
        for each in self.old.FIELDS:
            was, now = (card.definition.get(each.key, "none") for card in self)
            if was == now:
                continue
            if each.kind is Kind.EFFECTS and _words(self.old, each.key) == _words(
                self.new, each.key
            ):
                parts.append(f"{each.label} is read anew")
            elif each.kind is Kind.EFFECTS or len(f"{was}{now}") > 80:
                parts.append(f"{each.label} changed")
            else:
                parts.append(f"{each.label} {was} → {now}")
        return ", ".join(parts)


def _words(card: Card, slot: str) -> list[str]:
    return [text.printed for text in card.texts if text.slot == slot]


def identity_of(game: Game, card: Card) -> str:
    """What every printing of a numbered card shares; "" for a card with no number."""
    return game.sheet_rules.identity(card.number) if card.number else ""


def successor(game: Game, old: Card, namesakes: Sequence[Card]) -> Card | None:
    """Which of the cards that now have its name it has become, if that can be told."""
    if old in namesakes:
        return old
    if identity := identity_of(game, old):
        printings = [card for card in namesakes if identity_of(game, card) == identity]
        if printings:
            return next((card for card in printings if card.number == old.number), printings[0])
    for key in ("tag", "type"):
        fitting = [card for card in namesakes if getattr(card, key) == getattr(old, key)]
        if fitting and all(_same_face(fitting[0], card) for card in fitting):
            return fitting[0]
    return namesakes[0] if len(namesakes) == 1 else None


def _same_face(one: Card, other: Card, but: str = "number") -> bool:
    keys = {*one.definition, *other.definition} - {"number", but}
    return all(one.definition.get(key) == other.definition.get(key) for key in keys)


def _by_name(cards: Iterable[Card]) -> dict[str, list[Card]]:
    named = defaultdict(list)
    for card in cards:
        named[card.folded].append(card)
    return named


def with_choices(game: Game, own: Sequence[Card], read: Iterable[Card]) -> dict[Card, Card]:
    """Each card read, with the readings that were confirmed for the same words on its old self."""
    chosen = [card for card in own if any(text.confirmed for text in card.texts)]
    named = _by_name(chosen)
    numbered = {card.number: card for card in chosen if card.number}
    carried = {}
    for card in read:
        earlier = named.get(card.folded) or filter(None, [numbered.get(card.number)])
        carried[card] = card
        for old in sorted(earlier, key=lambda each: each.tag != card.tag):
            # A choice that was made for one type of card may not work on another.
            if old.type == card.type:
                carried[card] = game.printed.keep_choices(old, carried[card])
    return carried


@dataclass
class Merge:
    """What a sheet makes of the cards that were there before."""

    cards: list[Card]
    changes: list[Change] = field(default_factory=list)
    # Each old card whose number the sheet gives to another name, with that card.
    same_number: list[Change] = field(default_factory=list)
    # Whether those were taken for new names, or else for different cards.
    renamed: bool = False


def merge(
    game: Game, own: Sequence[Card], read: Sequence[Card], renamed: bool | None = None
) -> Merge:
    """`read` over `own`. Unless `renamed` says, a number's new name is judged by the evidence."""
    result, kept = Merge([]), []
    news, olds = _by_name(read), _by_name(own)
    numbered = {identity_of(game, card): card for card in reversed(read) if card.number}
    printed = {card.number: card for card in read if card.number}
    for old in own:
        new = successor(game, old, news.get(old.folded, ()))
        if new and not _is_sibling(game, old, new, olds[old.folded]):
            if new is not old:
                result.changes.append(Change(old, new))
            continue
        kept.append(old)
        heir = printed.get(old.number) or numbered.get(identity_of(game, old))
        if heir and heir.folded not in olds:
            result.same_number.append(Change(old, heir))
    if renamed is None:
        renamed = _looks_renamed(result.same_number, bool(news.keys() & olds.keys()))
    result.renamed = renamed
    if renamed:
        result.changes += result.same_number
        gone = {change.old for change in result.same_number}
        kept = [card for card in kept if card not in gone]
    result.cards = list(dict.fromkeys([*read, *kept]))
    return result


def _is_sibling(game: Game, old: Card, new: Card, namesakes: Sequence[Card]) -> bool:
    """Whether they only share a name, as two Levels of one Rider may."""
    identities = identity_of(game, old), identity_of(game, new)
    if old.tag == new.tag or identities[0] == identities[1] != "":
        return False
    return all(identities) or any(card.tag == new.tag for card in namesakes)


def _looks_renamed(pairs: Sequence[Change], shares_names: bool) -> bool:
    """A second set that also numbers from 1 has other names and other numbers throughout."""

    def alike(pair: Change) -> bool:
        close = SequenceMatcher(None, pair.old.folded, pair.new.folded).ratio() >= _ALIKE
        return _same_face(*pair, but="name") or (close and len(pairs) == 1)

    return all(map(alike, pairs)) and (shares_names or len(pairs) == 1)


def for_one_sheet(game: Game, cards: Iterable[Card]) -> tuple[list[Card], list[Card]]:
    """The cards as one sheet can hold them, and those that gave up a number that was taken."""
    holders: dict[str, Card] = {}
    numbers: set[str] = set()
    fitted, unnumbered = [], []
    for card in cards:
        if identity := identity_of(game, card):
            holder = holders.setdefault(identity, card)
            if holder.folded != card.folded or fold(card.number) in numbers:
                unnumbered.append(card)
                card = card.make({**card.definition, "number": ""})
            numbers.add(fold(card.number))
        fitted.append(card)
    return fitted, unnumbered
