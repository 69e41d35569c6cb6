"""The games that this browser keeps, each under an identity of its own."""

from __future__ import annotations

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from tutor.app.table.address import found_in
from tutor.app.visit import Visit
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.session.session import Session
from tutor.session.share import history_of, link_of, open_link, restore_history

# A game under way is only ever deleted by its player.
KEPT_FINISHED = 10
_PREFIX = "match."


class Saved(NamedTuple):
    """What the list shows of a game. Its moves are read only when it is opened."""

    id: str
    game: str
    # The query of its address, and the position that it was left in.
    options: Mapping[str, str]
    fragment: str
    turn: int
    over: bool
    # Seconds since 1970; 0 where it is not known.
    played: int
    history: object


def _options(doc: Doc) -> dict[str, str]:
    return {key: each.text("") for key, each in doc.entries()}


def _read(id: str, data: object) -> Saved:
    doc = Doc(data)
    return Saved(
        id,
        doc["game"].text(),
        _options(doc["options"]),
        doc["fragment"].text(),
        doc["turn"].number(),
        doc["over"].flag(),
        doc["played"].number(most=2**40),
        doc["history"].value,
    )


def new_identity() -> str:
    return secrets.token_hex(4)


class SavedGames:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.storage = visit, visit.storage
        for key in [name.partition(".")[2] for name in self.storage.names("unfinished.")]:
            self._adopt(key)

    def _adopt(self, key: str) -> None:
        """The first release kept one game of each kind, as an address and a history."""
        if options := self.storage.load(f"unfinished.{key}", lambda data: _options(Doc(data))):
            with suppress(TutorError):
                linked = open_link(options.pop("fragment", ""), self.visit.library)
                kept = self.storage.load(f"moves.{key}", restore_history)
                self._write(new_identity(), found_in(kept, linked) or linked, options, 0)
                if self.storage.keeps(_PREFIX):
                    self.storage.remove(f"unfinished.{key}")

    def get(self, id: str) -> Saved | None:
        return self.storage.load(_PREFIX + id, lambda data: _read(id, data))

    def listed(self) -> list[Saved]:
        """Those under way, then the finished ones; the latest first."""
        ids = (name.removeprefix(_PREFIX) for name in self.storage.names(_PREFIX))
        found = filter(None, (self.get(id) for id in ids if "." not in id))
        return sorted(found, key=lambda each: (each.over, -each.played))

    def reopen(self, id: str, linked: Session) -> tuple[str, Session]:
        """The kept game that holds the linked position, at that position.

        Where none does, it is another game, however its address names it.
        """
        named = self.get(id) if id else None
        # An address of the first release names no game.
        for saved in [named] if named else [each for each in self.listed() if not each.played]:
            with suppress(TutorError):
                if session := found_in(restore_history(saved.history), linked):
                    return saved.id, session
        return new_identity() if named or not id.isalnum() else id, linked

    def version(self, id: str) -> str | None:
        """Changes whenever the game is saved, by whichever tab."""
        return self.storage.text(_PREFIX + id)

    def save(self, id: str, session: Session, options: Mapping[str, str]) -> None:
        self._write(id, session, options, int(time.time()))
        if session.outcome:
            finished = [each for each in self.listed() if each.over and each.id != id]
            for old in finished[KEPT_FINISHED - 1 :]:
                self.delete(old.id)

    def _write(self, id: str, session: Session, options: Mapping[str, str], played: int) -> None:
        entry = {
            "game": session.game.key,
            "options": {**options, "match": id},
            "fragment": link_of(session),
            "turn": session.state.turn,
            "over": session.outcome is not None,
            "played": played,
            "history": history_of(session),
        }
        self.storage.save(_PREFIX + id, entry)

    def delete(self, id: str) -> None:
        self.storage.remove(_PREFIX + id)


class Keeper:
    """Saves one table's game. If another tab has saved it meanwhile, this one goes on as a copy."""

    def __init__(self, games: SavedGames, session: Session, options: dict[str, str]) -> None:
        self.games, self.session, self.options = games, session, options
        self._version = games.version(options["match"])
        # A game that is only looked at is left as it was; a link to one is not listed.
        self._as_saved = session.node, dict(options)

    def save(self, even_if_untouched: bool = False) -> None:
        games, options = self.games, self.options
        if even_if_untouched or (self.session.node, options) != self._as_saved:
            if games.version(options["match"]) not in (self._version, None):
                options["match"] = new_identity()
            games.save(options["match"], self.session, options)
            self._version = games.version(options["match"])
            self._as_saved = self.session.node, dict(options)
