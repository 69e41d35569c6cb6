"""A clash as it is being typed into a form, which may be unfinished or wrong, and its link."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.cards import LONGEST_NAME, Card, Catalog, Values
from tutor.engine.document import Doc
from tutor.engine.errors import DataPath
from tutor.engine.fields import Kind
from tutor.engine.names import fold
from tutor.files.links import opened, pack
from tutor.files.profile import Profile, profile_from_doc
from tutor.games import GAME_KEYS, Game, get_game
from tutor.games.interfaces.clash import ClashField, Group, Need

FORMAT = 1
MOST_OFFERS = 6


class Member(NamedTuple):
    """One card of the clash, with what has been typed for it."""

    group: Group
    at: int
    values: dict[str, str]

    @property
    def id(self) -> str:
        return f"{self.group.key or 'table'}-{self.at + 1}"

    @property
    def title(self) -> str:
        return f"{self.group.label} {self.at + 1}" if self.group.most > 1 else self.group.label

    @property
    def path(self) -> DataPath:
        group = (self.group.key,) if self.group.key else ()
        return (*group, self.at) if self.group.most > 1 else group

    @property
    def entries(self) -> list[ClashField]:
        """Those that have a place on the form."""
        return [e for e in self.group.entries if e.need is not Need.SPARE or e.kind is Kind.TEXT]

    def field(self, key: str) -> str:
        return f"{self.id}-{key}"

    def take(self, given: Doc) -> None:
        """Replaces its values with those of `given` that belong on the form."""
        self.values.clear()
        for entry in self.entries:
            if not (value := given[entry.key]):
                continue
            # A number stays as it was typed, even a wrong one, so that the form can point at it.
            if read := value.text() if entry.kind is Kind.NUMBER else entry.read(value):
                self.values[entry.key] = "yes" if read is True else str(read)[:LONGEST_NAME]


class Offer(NamedTuple):
    """A card that a search found, and one way in which it could fill a member."""

    card: Card
    skill: str
    values: Values


class ClashForm:
    def __init__(self, game: Game, clash: Doc | None = None) -> None:
        self.game = game
        self.builder = game.clash
        self._values: dict[str, list[dict[str, str]]] = {}
        clash = Doc({}) if clash is None else clash
        for group in self.builder.FORM:
            given = (clash[group.key] if group.key else clash).items()[: group.most]
            self._values[group.key] = [{} for _ in range(max(group.least, len(given)))]
            for member, doc in zip(self.members(group), given, strict=False):
                member.take(doc)

    def members(self, group: Group) -> list[Member]:
        return [Member(group, at, values) for at, values in enumerate(self._values[group.key])]

    def __iter__(self) -> Iterator[Member]:
        for group in self.builder.FORM:
            yield from self.members(group)

    @property
    def blank(self) -> bool:
        return not any(member.values for member in self)

    def add(self, key: str) -> Member:
        """One more card in that group, if it has room. Returns the group's last."""
        group = next(group for group in self.builder.FORM if group.key == key)
        if len(self._values[key]) < group.most:
            self._values[key].append({})
        return self.members(group)[-1]

    def remove(self, member: Member) -> None:
        if len(values := self._values[member.group.key]) > member.group.least:
            del values[member.at]

    def offers(self, member: Member, words: str, catalog: Catalog) -> list[Offer]:
        """The cards whose name or number has every word, those that start so coming first."""
        if not (wanted := fold(words).split()):
            return []
        found = [c for c in catalog if all(w in f"{c.folded} {c.number.lower()}" for w in wanted)]
        found.sort(key=lambda card: not card.folded.startswith(wanted[0]))
        offers: list[Offer] = []
        for card in found:
            ways = self.builder.from_card(card, member.group.key)
            offers += (Offer(card, skill, values) for skill, values in ways.items())
            if len(offers) >= MOST_OFFERS:
                break
        return offers

    def card_of(self, member: Member, catalog: Catalog) -> Card | None:
        """The card that a member is named for. Of several, the one nearest to its numbers."""
        name = member.values.get("name")
        ways = [
            (card, values)
            for card in (catalog.matches(name) if name else ())
            for values in self.builder.from_card(card, member.group.key).values()
        ]

        def likeness(way: tuple[Card, Values]) -> int:
            return sum(str(way[1].get(key)) == typed for key, typed in member.values.items())

        return max(ways, key=likeness)[0] if ways else None

    def follow_flag(self, member: Member, key: str, card: Card) -> bool:
        """After a tick that says how the card is used, takes the card's numbers for that use.

        False if it has no such use, or if those numbers have been edited by hand.
        """
        ways = list(self.builder.from_card(card, member.group.key).values())
        numbers = [entry.key for entry in member.entries if entry.kind is Kind.NUMBER]
        varying = [each for each in numbers if len({way.get(each) for way in ways}) > 1]

        def is_typed(way: Values) -> bool:
            return all(str(way.get(each, "")) == member.values.get(each, "") for each in varying)

        fitting = [way for way in ways if bool(way.get(key)) == (key in member.values)]
        if not fitting or not any(map(is_typed, ways)):
            return False
        way = next(filter(is_typed, fitting), fitting[0])
        for each in varying:
            member.values.pop(each, None)
        member.values.update({each: str(way[each]) for each in varying if each in way})
        return True

    def carried(self, profile: Profile) -> Profile:
        """As much of the profile as can bear on this clash."""
        return profile.for_calls(self.game, [m.values["name"] for m in self if "name" in m.values])

    def clash(self) -> dict[str, object]:
        """As `resolve_clash` takes it."""
        clash: dict[str, object] = {"game": self.game.key}
        for group in self.builder.FORM:
            members = [dict(values) for values in self._values[group.key]]
            if not group.key:
                clash |= members[0]
            elif members:
                clash[group.key] = members if group.most > 1 else members[0]
        return clash

    def entry_at(self, path: DataPath) -> tuple[Member, ClashField] | None:
        """The place on the form of an error in `clash()`."""
        places = ((member, entry) for member in self for entry in member.entries)
        return next(((m, e) for m, e in places if (*m.path, e.key) == path), None)

    def to_link(self, profile: Profile) -> str:
        return pack(
            "clash", {"clash": self.clash(), "profile": self.carried(profile).to_data()}, FORMAT
        )


def draft_from_link(link: str) -> tuple[ClashForm, Profile]:
    with opened("clash", link, FORMAT) as doc:
        game = get_game(doc["clash"]["game"].choice(GAME_KEYS))
        return ClashForm(game, doc["clash"]), profile_from_doc(doc["profile"])
