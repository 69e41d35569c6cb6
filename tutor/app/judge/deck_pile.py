"""What the Deck tab has been given. It outlasts a look at another tab, and a reload."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Mapping
from itertools import count
from weakref import WeakKeyDictionary

from tutor.app.kit.pane import Upload
from tutor.app.visit import Visit
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.files.deck_list import LARGEST_LIST
from tutor.files.limits import too_many
from tutor.files.sheets import Sheet, parse_sheet
from tutor.files.text import decode

MOST_LISTS = 500
# A larger sheet would crowd the browser's storage, so it lasts only until a reload.
LARGEST_STORED_SHEET = 400_000
_sheets: WeakKeyDictionary[Visit, dict[str, Sheet]] = WeakKeyDictionary()


class DeckPile:
    def __init__(self, visit: Visit) -> None:
        self.game, self.storage = visit.game, visit.storage
        self.entry = f"decks.{self.game.key}"
        self._sheets = _sheets.setdefault(visit, {})

    @property
    def typed(self) -> str:
        return self.storage.load(f"{self.entry}.typed", str) or ""

    @typed.setter
    def typed(self, text: str) -> None:
        self.storage.save(f"{self.entry}.typed", text[: LARGEST_LIST + 1])

    @property
    def files(self) -> dict[str, str | TutorError]:
        """By name, each file's text, or else why it has none."""

        def read(data: object) -> dict[str, str | TutorError]:
            if len(entries := list(Doc(data).entries())) > MOST_LISTS:
                raise too_many(MOST_LISTS, "lists")
            return {
                name: TutorError(file["fault"].text()) if file["fault"] else str(file["text"].value)
                for name, file in entries
            }

        return self.storage.load(f"{self.entry}.files", read) or {}

    @files.setter
    def files(self, files: Mapping[str, str | TutorError]) -> None:
        data = {
            name: {"text": given}
            if isinstance(given, str)
            else {"fault": f"{given.cause} {given.fix}"}
            for name, given in files.items()
        }
        self.storage.save(f"{self.entry}.files", data)

    def add(self, file: Upload) -> str:
        """Returns the name that it goes by: two players may both have sent a “deck.txt”."""
        given: str | TutorError
        try:
            given = decode(file.content, file.name, LARGEST_LIST)
        except TutorError as error:
            given = error
        if len(files := self.files) >= MOST_LISTS:
            raise TutorError(f"There are {MOST_LISTS} lists already.", "Save and clear them.")
        names = (f"{file.name} ({number})" if number > 1 else file.name for number in count(1))
        name = next(each for each in names if files.get(each, given) == given)
        self.files = {**files, name: given}
        return name

    @property
    def sheet(self) -> Sheet | None:
        def read(data: object) -> Sheet:
            content, name = Doc(data)["content"].text(), Doc(data)["name"].text()
            return parse_sheet(self.game, b64decode(content), name)

        if self.game.key not in self._sheets and (
            stored := self.storage.load(f"{self.entry}.sheet", read)
        ):
            self._sheets[self.game.key] = stored
        return self._sheets.get(self.game.key)

    def use_sheet(self, file: Upload) -> None:
        sheet = parse_sheet(self.game, file.content, file.name)
        self.drop_sheet()
        self._sheets[self.game.key] = sheet
        if len(file.content) <= LARGEST_STORED_SHEET:
            data = {"name": file.name, "content": b64encode(file.content).decode()}
            self.storage.save(f"{self.entry}.sheet", data)

    def drop_sheet(self) -> None:
        self._sheets.pop(self.game.key, None)
        self.storage.remove(f"{self.entry}.sheet")
