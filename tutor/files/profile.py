"""An event profile: the readings that a head judge has picked, and their rulings and bans."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from tutor.engine.document import Doc
from tutor.engine.switches import Switches, changed
from tutor.files.event_rulings import EventRuling, read_names, read_rulings
from tutor.files.links import opened, pack
from tutor.files.yaml_file import check_format, dump_yaml, parse_yaml, read_yaml
from tutor.games import GAME_KEYS, Game, get_game

FORMAT = 1
LONGEST_NAME = 120


@dataclass(frozen=True)
class Profile:
    name: str = "Default readings"
    # By game, the switches that are not at their default.
    switches: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    rulings: tuple[EventRuling, ...] = ()
    # Card names or card numbers.
    banned: tuple[str, ...] = ()

    def rulings_for(self, game: Game) -> tuple[EventRuling, ...]:
        return tuple(ruling for ruling in self.rulings if ruling.is_for(game))

    def for_calls(self, game: Game, cards: Collection[str] = ()) -> Profile:
        """Without what cannot bear on a call about those cards, so that its link stays short."""
        bearing = [r for r in self.rulings_for(game) if r.overrules or r.is_on(cards)]
        return Profile(self.name, self.switches, tuple(bearing))

    def overruling(self, rules: Iterable[str]) -> list[tuple[str, EventRuling]]:
        """Each of these interpretations that the event has overruled, with its ruling."""
        cited = dict.fromkeys(rules)
        return [(rule, each) for rule in cited for each in self.rulings if rule in each.overrules]

    def chosen(self, game: Game) -> dict[str, str]:
        return dict(self.switches.get(game.key, {}))

    def switches_for(self, game: Game, own: Doc | Mapping[str, str] | None = None) -> Switches:
        """Every switch of the game. Those that a scenario or a clash states as its `own` win."""
        doc = own if isinstance(own, Doc) else Doc(own, ("switches",))
        read = game.read_switches(doc)
        return Switches(read | {k: v for k, v in self.chosen(game).items() if not doc[k]})

    def to_data(self) -> dict[str, object]:
        switches = {game: dict(chosen) for game, chosen in self.switches.items() if chosen}
        lists = {"rulings": [each.to_data() for each in self.rulings], "banned": list(self.banned)}
        own = {key: items for key, items in lists.items() if items}
        return {"format": FORMAT, "name": self.name, "switches": switches, **own}

    def to_yaml(self) -> str:
        return dump_yaml(self.to_data())

    def to_link(self) -> str:
        return pack("profile", self.to_data(), FORMAT)


DEFAULT_PROFILE = Profile()


def profile_from_doc(doc: Doc) -> Profile:
    check_format(doc, FORMAT, "profile")
    doc.only(("format", "name", "switches", "rulings", "banned"))
    name = " ".join(doc["name"].text().split())
    if not 0 < len(name) <= LONGEST_NAME:
        doc["name"].fail("A profile needs a short name.", f"Use 1 to {LONGEST_NAME} characters.")
    switches = {}
    doc["switches"].only(GAME_KEYS)
    for key in GAME_KEYS:
        if stated := doc["switches"][key]:
            game = get_game(key)
            if chosen := changed(game.switches, game.read_switches(stated)):
                switches[key] = chosen
    return Profile(name, switches, read_rulings(doc["rulings"]), read_names(doc["banned"]))


def parse_profile(text: str, name: str = "") -> Profile:
    with parse_yaml(text, name).placing() as doc:
        return profile_from_doc(doc)


def profile_from_link(link: str) -> Profile:
    with opened("profile", link, FORMAT) as doc:
        return profile_from_doc(doc)


def read_profile(path_or_link: str | os.PathLike[str]) -> Profile:
    if re.search(r"(^|[#=&])profile\.\d+\.[\w-]{12}", text := os.fspath(path_or_link)):
        return profile_from_link(text)
    with read_yaml(path_or_link).placing() as doc:
        return profile_from_doc(doc)
