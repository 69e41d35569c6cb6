"""A board while it is being set up: plain data, kept as typed even when it is impossible."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.engine.cards import Card, Catalog, Values
from tutor.engine.document import Doc
from tutor.engine.errors import BadData, DataPath, TutorError
from tutor.engine.fields import Kind
from tutor.engine.names import fold
from tutor.engine.state import State
from tutor.engine.switches import Switches
from tutor.files.collection import Change, successor
from tutor.files.limits import MOST_TYPED_VALUES, copied
from tutor.files.positions import read_cards, write_position
from tutor.files.profile import Profile
from tutor.games import GAME_KEYS, Game, get_game
from tutor.games.interfaces.editing import Editing, Place


class Reading(NamedTuple):
    """The position without whatever is impossible in it, and why each such thing is."""

    state: State
    problems: Sequence[BadData]


def value_at(data: Any, path: DataPath) -> Any:
    for part in path:
        if isinstance(data, dict):
            data = data.get(part)
        else:
            inside = isinstance(data, list) and isinstance(part, int) and part < len(data)
            data = data[part] if inside else None
    return data


def _leave_out(board: dict[str, object], path: DataPath) -> None:
    while path and value_at(board, path) is None:
        path = path[:-1]
    if path:
        del value_at(board, path[:-1])[path[-1]]
    else:
        board.clear()


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)


@dataclass
class BoardDraft:
    game: Game
    board: dict[str, object]
    # Every card that the board names, written out.
    cards: dict[str, Values] = field(default_factory=dict)
    # The names of those that were picked from a catalog, and follow it when it changes.
    linked: list[str] = field(default_factory=list)
    # The board's own switches, which win over a profile.
    switches: dict[str, str] = field(default_factory=dict)
    seat: int = 0

    @classmethod
    def empty(cls, game: Game) -> BoardDraft:
        return cls(game, deepcopy(dict(game.editing.EMPTY)))

    @classmethod
    def of(cls, game: Game, state: State, profile: Profile, seat: int = 0) -> BoardDraft:
        editing = game.editing
        if (position := write_position(game, editing.paused(state), seat)) is None:
            raise TutorError("A choice is half made in this position.", "Finish it first.")
        board = editing.spelled_out(json.loads(json.dumps(position["board"])))
        board.pop("outcome", None)
        usual = profile.switches_for(game)
        own = {name: option for name, option in state.switches.items() if option != usual[name]}
        return cls(game, board, position["cards"], [], own, seat)

    @classmethod
    def from_data(cls, data: object) -> BoardDraft:
        doc = Doc(copied(data, MOST_TYPED_VALUES))
        game = get_game(doc["game"].choice(GAME_KEYS))
        game.read_switches(doc["switches"])
        read_cards(game, doc["cards"])
        return cls(
            game,
            {**doc.value["board"]},
            {**doc.value["cards"]},
            [name.text() for name in doc["linked"].items()],
            {**doc.value["switches"]},
            doc["seat"].number(0, most=1),
        )

    def to_data(self) -> dict[str, object]:
        used = set(_texts(self.board))
        return {
            "game": self.game.key,
            "seat": self.seat,
            "switches": dict(self.switches),
            "cards": {key: dict(card) for key, card in self.cards.items() if key in used},
            "linked": [key for key in self.linked if key in used],
            "board": deepcopy(self.board),
        }

    @property
    def editing(self) -> Editing:
        return self.game.editing

    def switches_under(self, profile: Profile) -> Switches:
        return profile.switches_for(self.game, self.switches)

    def places(self, profile: Profile) -> Sequence[Place]:
        return self.editing.places(Doc(self.board), self.switches_under(profile), self.seat)

    def put(self, path: DataPath, value: object) -> None:
        """Sets one value. None leaves it out."""
        parent: Any = self.board
        for part in path[:-1]:
            if isinstance(parent, dict) and part not in parent and value is None:
                return
            parent = parent.setdefault(part, {}) if isinstance(parent, dict) else parent[part]
        if value is None:
            parent.pop(path[-1], None)
        else:
            parent[path[-1]] = value

    def card(self, key: str) -> Card:
        if key not in self.cards:
            return self.game.card_class.blank()
        return self.game.card_class.read(Doc({"name": key, **self.cards[key]}))

    def key_for(self, card: Card, catalog: Catalog) -> str:
        """The name by which the board can call this card from now on."""
        used = set(_texts(self.board))
        self.cards = {key: each for key, each in self.cards.items() if key in used}
        self.linked = [key for key in self.linked if key in self.cards]
        key = next((key for key in self.cards if self.card(key) is card), "")
        if not key:
            taken = {"blank", "blank card", *map(fold, self.cards)}
            key = f"{card.name}#{card.fingerprint}" if card.folded in taken else card.name
            self.cards[key] = dict(card.definition)
        if card in catalog.matches(card.name) and key not in self.linked:
            self.linked.append(key)
        return key

    @property
    def used(self) -> dict[str, Card]:
        """The cards on the board, by key."""
        named = set(_texts(self.board))
        return {key: self.card(key) for key in self.cards if key in named}

    def swap(self, change: Change) -> None:
        for key, card in self.used.items():
            if card is change.old:
                self.cards[key] = dict(change.new.definition)

    def changes_in(self, catalog: Catalog) -> list[Change]:
        """What has become of the cards that were picked from it. One that is gone is kept."""
        changes = []
        for key, old in self.used.items():
            namesakes = catalog.matches(old.name)
            # A card that was typed in has no number.
            if key not in self.linked and (old in namesakes or old.number):
                self.linked.append(key)
            new = successor(self.game, old, namesakes) if key in self.linked else None
            # Another Level of the same name is another card, unless it has this one's number.
            if new and new is not old and (new.tag == old.tag or new.number == old.number != ""):
                changes.append(Change(old, new))
        return changes

    def follow(self, catalog: Catalog) -> None:
        for change in self.changes_in(catalog):
            self.swap(change)

    def read(self, profile: Profile) -> Reading:
        cards, switches = read_cards(self.game, Doc(self.cards)), self.switches_under(profile)
        board, problems = deepcopy(self.board), list[BadData]()
        while True:
            try:
                return Reading(
                    self.game.read_board(Doc(board), cards, switches, self.seat), problems
                )
            except BadData as problem:
                if not board:
                    raise
                # What is left of a list's item or a card in play is no second fault.
                if not any(seen.path == problem.path for seen in problems):
                    problems.append(problem)
                _leave_out(board, problem.path)

    def state(self, profile: Profile) -> State:
        state, problems = self.read(profile)
        if problems:
            cause = f"This board is impossible. {problems[0].cause}"
            raise TutorError(cause, "Mend it first; nothing that you typed is lost.")
        return state


def typed_card(game: Game, typed: Mapping[str, str], in_play: bool) -> Card:
    """A card from a form. Text that is no effect is kept, and marked as not automated.

    One that is already in play may leave out what a scenario's may, such as its cost.
    """
    kind = game.card_class
    given = {f.key: text for f in kind.FIELDS if (text := typed.get(f.key, "").strip())}
    plain = {
        f.key: given[f.key] for f in kind.FIELDS if f.key in given and f.kind is not Kind.EFFECTS
    }
    known = {*plain, *(kind.unstated(plain) if in_play else ("name",))}
    lacking = [f for f in kind.FIELDS if f.key not in known]
    if missing := [f.label for f in lacking if plain.get("type") in f.needed_by]:
        raise TutorError(f"This card needs its {', '.join(missing)}.", "A blank is never 0.")
    try:
        card = kind.read(Doc(plain))
    except BadData as error:
        raise TutorError(error.cause, error.fix) from None
    return game.printed.make({**given, **card.definition})
