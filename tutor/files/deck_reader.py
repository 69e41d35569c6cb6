"""Reads a deck list line by line: cards, headings, a title, and the lines that name no card."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tutor.engine.cards import Card
from tutor.engine.names import fold
from tutor.files import deck_forms
from tutor.files.card_finder import CardFinder
from tutor.files.deck_forms import COMMENT, SIDEBOARD, Columns, Form
from tutor.files.deck_guesses import Block, Unread
from tutor.files.sheets.table import clean
from tutor.games import Game
from tutor.games.interfaces.card_rules import DeckLine, Finding

LONGEST_LINE = 400
MOST_COPIES = 999

_HEADING_WORDS = (
    "main deck decklist maindeck mainboard list card cards total and other level levels lv "
    "qty quantity count copies name number zone pile about metadata md mb"
)
# What an export says about the list.
_ABOUT = re.compile(
    r"(deck|deck ?(name|title)|name|title|player|author|date|store|format|notes?|event|game"
    r"|description|source|version|url|link) ?[:=]|(https?://|www\.)\S+$"
    r"|(deck ?(list)? )?(exported|generated|created|built|made) (at|by|from|on|using|with)\b"
)
_SIDEBOARD_HEADING = re.compile(rf"\W*{SIDEBOARD}[\W\d]*(cards?\W*)?")
_SIDEBOARD_PREFIX = re.compile(rf"(?i)(?:[\[(]{SIDEBOARD}[\])]|{SIDEBOARD}(?::| (?=[0-9]))) ?")
_SIDEBOARD_NOTE = re.compile(rf"\W*{SIDEBOARD}\b")
_LEFT_OUT = "The rules have no sideboard, so {} left out."


class DeckReader:
    def __init__(self, game: Game, finder: CardFinder) -> None:
        self.game, self.finder = game, finder
        self.entries: list[DeckLine] = []
        self.unread: list[Unread] = []
        self.problems: list[Finding] = []
        self.notes: list[Finding] = []
        self.block = Block()
        self.columns: Columns | None = None
        self.in_sideboard = False
        # Whether every card so far came with a count, as in an export.
        self.all_counted = True
        self.opening = True
        kinds = " ".join(kind for field in game.card_class.FIELDS for kind in field.choices)
        words = re.findall(r"\w+", fold(f"{kinds} {_HEADING_WORDS}"))
        self.heading_words = {*words, *map(_plural, words)}

    def read(self, at: int, raw: str) -> None:
        line = clean(raw).replace("\n", " ")
        if len(line) > LONGEST_LINE and not self.columns:
            if not COMMENT.match(line):
                self.problems.append(Finding("This line is too long. Put one card on it.", (), at))
        elif _SIDEBOARD_HEADING.fullmatch(fold(line)):
            self.in_sideboard = True
            self._note(at, _LEFT_OUT.format("the cards under this heading are"))
        elif self.columns and (row := self.columns.read(raw)) and not COMMENT.match(line):
            if not Columns.of(raw):
                self._row(at, row)
        elif self._take(at, deck_forms.whole_forms(line)):
            return
        elif _SIDEBOARD_PREFIX.match(deck_forms.bare(line)):
            self._note(at, _LEFT_OUT.format("this line is"))
        elif columns := Columns.of(raw):
            self.columns = columns
        elif COMMENT.match(line):
            self._comment(line)
        elif not (self._take(at, deck_forms.noted_forms(line)) or self._cells(at, raw)):
            self._other(at, deck_forms.bare(line))

    def _note(self, at: int, message: str) -> None:
        self.notes.append(Finding(message, (), at))

    def _find(self, forms: Iterator[Form]) -> tuple[Form, Sequence[Card]] | None:
        found = ((form, self.finder.find(form.name, form.notes)) for form in forms)
        return next((each for each in found if each[1]), None)

    def _take(self, at: int, forms: Iterator[Form]) -> bool:
        if found := self._find(forms):
            self._add(at, *found)
        return found is not None

    def _one(self, at: int, text: str, block: Block) -> None:
        if not self._take(at, _forms(text)):
            self._unknown(at, _likely_form(text), block)

    def _comment(self, line: str) -> None:
        """Some tools write their headings as comments."""
        if self._is_heading(line.lstrip("#/;%- ")):
            self._head(line)

    def _row(self, at: int, row: dict[str, str]) -> None:
        """A row of a table whose header said what each column holds."""
        name, number, count = row["name"], row.get("number", ""), row.get("count", "1")
        if not (name or number) or re.fullmatch(r"totals?:?", fold(name)):
            return
        beside = _SIDEBOARD_NOTE.match(fold(row.get("board", "")))
        if beside or row.get("side", "").strip("0"):
            self._note(at, _LEFT_OUT.format("this line is" if beside else "those copies are"))
            if beside or not count:
                return
        if not (stated := re.fullmatch(r"x?([0-9]{1,9})(?:[.,]0+|x)?", fold(count))):
            message = f"“{count[:40]}” is not a count. Write how many copies there are."
            self.problems.append(Finding(message, (), at))
        copies = int(stated[1]) if stated else 1
        text = f"{name} ({number})" if name and number else name or number
        forms = (form._replace(copies=copies) for form in _forms(text) if form.copies is None)
        if not self._take(at, forms):
            self._unknown(at, Form(copies, name or number), self._block_of(row.get("board", "")))

    def _cells(self, at: int, raw: str) -> bool:
        """A row of a table with no header: one cell names a card, and a number beside it counts."""
        cells = deck_forms.cells_of(raw)
        named = [place for place, cell in enumerate(cells) if self.finder.names_one(cell)]
        numbers = [place for place, cell in enumerate(cells) if re.fullmatch(r"[0-9]{1,3}x?", cell)]
        if len(cells) < 3 or not numbers or len(named) > 2:
            return False
        form = Form(int(cells[numbers[0]].rstrip("x")), " ".join(cells[each] for each in named))
        others = tuple(cell for cell in cells if _SIDEBOARD_NOTE.match(fold(cell)))
        if not named:
            words = [cell for cell in cells[:2] if cell and not cell.isdigit()]
            if len(words) != 1:
                return False
            self._unknown(at, form._replace(name=words[0]), self.block)
        elif not (found := self.finder.find(form.name)):
            return False
        else:
            self._add(at, form._replace(notes=others), found)
            if numbers[0] > named[0] + 1 and len(numbers) > 1:
                self._note(at, f"The count, {form.copies}, is a guess. Head its column “Count”.")
        return True

    def _other(self, at: int, line: str) -> None:
        label, colon, rest = (part.strip() for part in line.partition(":"))
        if not any(sign.isalnum() for sign in line):
            return
        if self._is_heading(line) or (colon and not rest and not line[0].isdigit()):
            self._head(line)
        elif _ABOUT.match(fold(line)):
            return
        elif rest and self._is_heading(label):
            # As in "Maiden: Wren", which may go on to list several.
            self.in_sideboard = self.opening = False
            self._several(at, rest, self._block_of(label))
        elif self._is_framed(line):
            self._note(at, f"“{line}” is taken for a title, and skipped.")
        else:
            self._several(at, line, self.block)

    def _head(self, heading: str) -> None:
        self.in_sideboard, self.block = False, self._block_of(heading)
        self.opening = self.opening and not self.block.section

    def _block_of(self, heading: str) -> Block:
        """The part of the deck that a heading announces, if it names one."""
        words = set(re.findall(r"\w+", fold(heading)))
        section = self.game.deck_rules.section
        meant = {
            section(card)
            for kind, card in self.finder.one_of_each_type.items()
            if {fold(kind), _plural(fold(kind))} & words
        }
        if words & {"main", "maindeck", "mainboard"}:
            meant.add(section(self.game.card_class.blank()))
        return Block(meant.pop() if len(meant) == 1 else "")

    def _several(self, at: int, text: str, block: Block) -> None:
        """One card, or several between commas, though a name may hold a comma too."""
        if self._take(at, _forms(text)):
            return
        parts = [part.strip() for part in re.split("[,;]", text) if part.strip()]
        known = any(self._find(_forms(part)) for part in parts)
        if self.finder.nearest(_likely_form(text).name).likely or not (known or block.section):
            parts = [text]
        while parts:
            longest = range(min(len(parts), 3), 1, -1)
            size = next((n for n in longest if self._find(_forms(", ".join(parts[:n])))), 1)
            self._one(at, ", ".join(parts[:size]), block)
            del parts[:size]

    def _is_heading(self, text: str) -> bool:
        words = re.findall(r"[^\W\d_]+", fold(text))
        if not (words and all(word in self.heading_words for word in words)):
            return False
        # "3 Fire" is more likely a slip than a heading; "40 cards" is not.
        return not text[0].isdigit() or words[-1].endswith(("s", "total"))

    def _is_framed(self, text: str) -> bool:
        framed = re.fullmatch(r"\[[^\]]+\]|([=*_~-])\1.+\1\1|\D.* \(\d+ cards?\)", text)
        return bool(framed) and not self.finder.nearest(text).likely

    def _add(self, at: int, form: Form, found: Sequence[Card]) -> None:
        count, name, notes = form
        if any(_SIDEBOARD_NOTE.match(fold(note)) for note in notes) and not self.in_sideboard:
            self._note(at, _LEFT_OUT.format("this line is"))
            return
        if self.in_sideboard or count == 0:
            return
        if count and count > MOST_COPIES:
            self.problems.append(Finding(f"{count} copies of “{name}”? Check the count.", (), at))
        if len(found) > 1:
            options = ", ".join(self.finder.spellings(found)[:8])
            message = f"“{name}” could be more than one card. Write one of: {options}."
            self.problems.append(Finding(message, (), at))
        if count is None and any(re.search(r" [0-9]+$", note) for note in notes):
            self._note(at, "This line is taken for 1 copy, which is a guess. Put the count first.")
        self.opening, self.all_counted = False, self.all_counted and count is not None
        self.block.seen.add(self.game.deck_rules.section(found[0]))
        self.entries.append(DeckLine(found[0], count or 1, at, guessed=len(found) > 1))

    def _unknown(self, at: int, form: Form, block: Block) -> None:
        if self.in_sideboard or form.copies == 0:
            return
        near = self.finder.nearest(form.name, block.section)
        self.opening = self.opening and not near.likely and form.copies is None
        self.unread.append(Unread(at, form.name, form.copies or 1, near, block, self.opening))


def _plural(word: str) -> str:
    return re.sub("y$", "ie", word) + "s"


def _forms(text: str) -> Iterator[Form]:
    yield from deck_forms.whole_forms(text)
    yield from deck_forms.noted_forms(text)


def _likely_form(text: str) -> Form:
    """The count and the name of a line that names no card."""
    counted = (form for form in deck_forms.whole_forms(text) if form.copies is not None)
    form = next(counted, Form(None, text))
    # "Winter Winds 2026" holds a year.
    if form.copies is not None and form.copies > MOST_COPIES:
        return Form(None, text)
    return form
