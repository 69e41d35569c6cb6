"""A clash as it is being typed into a form, which may be unfinished or wrong, and its link."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tutor.engine.cards import LONGEST_NAME, Card, Catalog
from tutor.engine.document import Doc
from tutor.engine.errors import DataPath
from tutor.engine.names import fold
from tutor.files.links import opened, pack
from tutor.files.profile import Profile, profile_from_doc
from tutor.games import GAME_KEYS, Game, get_game
from tutor.games.interfaces.clash import Entry, Group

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
        return (*filter(None, [self.group.key]), *[self.at] * (self.group.most > 1))

    @property
    def entries(self) -> list[Entry]:
        """Those that have a place on the form."""
        return [e for e in self.group.entries if e.need != "spare" or e.kind == "text"]

    def field(self, key: str) -> str:
        return f"{self.id}-{key}"

    def take(self, given: Doc) -> None:
        """Replaces its values with those of `given` that belong on the form."""
        self.values.clear()
        for entry in self.entries:
            if not (value := given[entry.key]) or (entry.kind == "flag" and not value.flag()):
                continue
            text = "yes" if entry.kind == "flag" else value.text()[:LONGEST_NAME]
            self.values[entry.key] = value.choice(entry.choices) if entry.choices else text


class Offer(NamedTuple):
    """A card that a search found, and one way in which it could fill a member."""

    card: Card
    skill: str
    values: Mapping[str, Any]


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

    def clash(self) -> dict[str, Any]:
        """As `resolve_clash` takes it."""
        clash: dict[str, Any] = {"game": self.game.key}
        for group in self.builder.FORM:
            members = [dict(values) for values in self._values[group.key]]
            if not group.key:
                clash |= members[0]
            elif members:
                clash[group.key] = members if group.most > 1 else members[0]
        return clash

    def entry_at(self, path: DataPath) -> tuple[Member, Entry] | None:
        """The place on the form of an error in `clash()`."""
        places = ((member, entry) for member in self for entry in member.entries)
        return next(((m, e) for m, e in places if (*m.path, e.key) == path), None)

    def to_link(self, profile: Profile) -> str:
        return pack("clash", {"clash": self.clash(), "profile": profile.to_data()}, FORMAT)


def draft_from_link(link: str) -> tuple[ClashForm, Profile]:
    with opened("clash", link, FORMAT) as doc:
        game = get_game(doc["clash"]["game"].choice(GAME_KEYS))
        return ClashForm(game, doc["clash"]), profile_from_doc(doc["profile"])
