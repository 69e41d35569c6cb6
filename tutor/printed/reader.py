"""Makes cards from what people type, and tells how each text on a card was read.

Every way in for typed cards goes through a `CardReader`. A stored card does not: its definition
already says how it is read.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tutor.engine.card_text import BY_HAND, CardText, is_settled, pin, texts_in
from tutor.engine.cards import Card, Values
from tutor.engine.document import Doc
from tutor.engine.effects.parser import lines_of, parse_skill, problems_in
from tutor.engine.errors import TutorError
from tutor.engine.fields import Kind, Value
from tutor.engine.game import Ruleset
from tutor.engine.state import S
from tutor.printed.canonical import by_slot, reads_as
from tutor.printed.cells import CellReader, ReadText
from tutor.printed.dialect import Dialect
from tutor.printed.reading import Meaning, Reading

_READ_EARLIER = "It was read by another version of the tutor, which this one does not agree with."


class CardReader:
    def __init__(self, game: Ruleset[S], dialect: Dialect) -> None:
        card_class, package = game.card_class, game.package
        self.card_class, self.dialect = card_class, dialect
        self._is_demo: Callable[[Card], bool] = lambda card: (
            card in game.demo_cards.matches(card.name)
        )
        self.vocabulary = card_class.VOCABULARY
        self._cells = CellReader(self.vocabulary, dialect, package)
        self._columns = {f.key: f.label for f in card_class.FIELDS if f.kind is Kind.EFFECTS}

    # Reading

    def make(self, values: Values) -> Card:
        """The card with these clean values. Text that is not understood is kept, not automated."""
        cells = {
            slot: "\n".join(text.stored for text in self._read(values, slot))
            for slot in self._columns
            if values.get(slot)
        }
        return self.card_class.make({**values, **cells})

    def read(self, doc: Doc) -> Card:
        """A card written out in a scenario, where text that is not understood is an error."""
        values = self.card_class.values_in(doc)
        for slot in self._columns:
            for text in self._read(values, slot):
                if not text.meaning.effects:
                    self._require_intended(doc[slot], text, slot, str(values["type"]))
        card = self.make(values)
        return self.card_class.read(Doc(dict(card.definition), doc.path))

    def _read(self, values: Values, slot: str) -> Sequence[ReadText]:
        if not (cell := values.get(slot)):
            return ()
        return self._cells.read(str(cell), slot, str(values["type"]), str(values.get("name", "")))

    def _require_intended(self, doc: Doc, text: ReadText, slot: str, card_type: str) -> None:
        if is_settled(text.printed):
            return
        # A line that the vocabulary alone would take has always opened, and still does.
        for problem in problems_in(self.vocabulary, text.printed, slot, card_type):
            words = ", ".join(f"“{text.printed[a:b]}”" for a, b in text.meaning.unread)
            also = f" As printed English, {words} is not understood." if words else ""
            doc.fail(problem.cause + also, problem.fix)

    # Telling

    def reads_as(self, card: Card) -> list[str]:
        """Its automated effects in the vocabulary's one-line form, without their names."""
        columns = by_slot(card.skills)
        return [
            line
            for skills in columns
            for line in reads_as(self.vocabulary, self.dialect, skills, card.type)
        ]

    def readings(self, card: Card) -> list[Reading]:
        """One for each of `card.texts`."""
        return [self._reading(card, text, meaning) for text, meaning in self._meanings(card)]

    def _meanings(self, card: Card) -> Iterator[tuple[CardText, Meaning]]:
        """Each text, with what its words would be read as now."""
        for slot in dict.fromkeys(text.slot for text in card.texts):
            texts = [text for text in card.texts if text.slot == slot]
            cell = "\n".join(text.printed for text in texts)
            now = {t.printed: t.meaning for t in self._cells.read(cell, slot, card.type, card.name)}
            for text in texts:
                if text.printed not in now:
                    alone = self._cells.read(text.printed, slot, card.type, card.name)
                    now[text.printed] = alone[0].meaning if len(alone) == 1 else Meaning()
                yield text, now[text.printed]

    def _reading(self, card: Card, text: CardText, now: Meaning) -> Reading:
        reading = Reading(text.slot, self._columns[text.slot], text.printed)
        offer: tuple[str, ...] = ()
        agreed = now.effects == tuple(skill.source for skill in text.skills)
        if now.effects and not agreed:
            skills = [parse_skill(self.vocabulary, e, text.slot, card.type) for e in now.effects]
            offer = tuple(reads_as(self.vocabulary, self.dialect, skills, card.type))
        if not text.automated:
            why_not = now.why_not or "It is marked to be carried out by hand."
            return reading._replace(
                unread=now.unread, why_not=why_not, offer=offer, confirmed=text.confirmed
            )
        lines = tuple(reads_as(self.vocabulary, self.dialect, text.skills, card.type))
        agreed = agreed or offer == lines
        more = [self.dialect.doubt(card, skill) for skill in text.skills if text.pinned]
        doubts = " ".join(filter(None, (*now.doubts, *more))) if agreed else _READ_EARLIER
        return reading._replace(
            name=text.skills[0].name,
            reads_as=lines,
            says=tuple(skill.text for skill in text.skills),
            to_check="" if text.confirmed or (doubts and self._is_demo(card)) else doubts,
            confirmed=text.confirmed,
            offer=() if agreed else offer,
        )

    def typed(self, card: Card) -> dict[str, Value]:
        """Its fields as a person would type them. `choices` holds what that leaves out."""
        values = dict(card.definition)
        for slot in dict.fromkeys(text.slot for text in card.texts):
            texts = [text for text in card.texts if text.slot == slot]
            values[slot] = "\n".join(text.printed for text in texts)
            if all(text.automated for text in texts):
                continue
            # Text needs its "not automated:" mark only if it would otherwise be read.
            again = {text.stored for text in self._read(values, slot)}
            values[slot] = "\n".join(
                text.printed
                if text.automated or text.confirmed or text.stored in again
                else text.stored
                for text in texts
            )
        return values

    def choices(self, card: Card) -> list[CardText]:
        """The texts whose reading their words alone would not bring back."""
        typed = self.typed(card)
        return [
            text
            for text in card.texts
            if text.pinned and all(text.stored != t.stored for t in self._read(typed, text.slot))
        ]

    # Choosing

    def confirm(self, card: Card, at: int) -> Card:
        """The card with a person's word that its text number `at` is read rightly."""
        text = card.texts[at]
        if not text.automated:
            raise TutorError("This text has no reading to confirm.", "Build its effect instead.")
        return self.choose(card, at, [skill.source for skill in text.skills])

    def choose(self, card: Card, at: int, effects: Sequence[str]) -> Card:
        """The card with these effects for that text. With none, it is carried out by hand."""
        text = card.texts[at]
        lines = [line for effect in effects for line in lines_of(effect)]
        for line in lines:
            if not parse_skill(self.vocabulary, line, text.slot, card.type).automated:
                raise TutorError(f"“{line}” is not an effect.", "Use the effect vocabulary.")
        return self._with(card, {at: pin(text.printed, lines or [BY_HAND], confirmed=True)})

    def reread(self, card: Card, at: int) -> Card:
        """The card with that text read afresh from its words."""
        return self.make(self._values_with(card, {at: card.texts[at].printed}))

    def keep_choices(self, old: Card, new: Card) -> Card:
        """`new`, with what was confirmed on `old` wherever the words are the same."""
        for text in old.texts:
            if text.confirmed:
                new = self.with_choice(new, text.slot, text.stored) or new
        return new

    def with_choice(self, card: Card, slot: str, stored: str) -> Card | None:
        """The card with this stored line for the text that it quotes. None if it has no such."""
        for choice in (
            texts_in(self.vocabulary, stored, slot, card.type) if slot in self._columns else ()
        ):
            texts = [(at, text) for at, text in enumerate(card.texts) if text.slot == slot]
            for at, text in (
                texts if choice.confirmed or (choice.pinned and choice.automated) else ()
            ):
                if text.printed == choice.printed:
                    return card if text.confirmed else self._with(card, {at: choice.stored})
        return None

    def _with(self, card: Card, changes: dict[int, str]) -> Card:
        return self.card_class.make(self._values_with(card, changes))

    def _values_with(self, card: Card, changes: dict[int, str]) -> Values:
        lines: dict[str, list[str]] = {}
        for at, text in enumerate(card.texts):
            lines.setdefault(text.slot, []).append(changes.get(at, text.stored))
        return {**card.definition, **{slot: "\n".join(each) for slot, each in lines.items()}}
