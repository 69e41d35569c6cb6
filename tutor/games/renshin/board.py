"""Reads a scenario's board, and refuses one that the rules could never lead to."""

from __future__ import annotations

from collections.abc import Callable

from tutor.engine.cards import Catalog
from tutor.engine.chance import Chance
from tutor.engine.document import Doc
from tutor.engine.effects.grants import Grant, read_ending, read_grant
from tutor.engine.events import Outcome, Refusal
from tutor.engine.switches import Switches
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import MOST_ENHANCEMENTS
from tutor.games.renshin.field import slots
from tutor.games.renshin.stacking import needs_base, stacking_refusals
from tutor.games.renshin.state import MOST_FP, SHIELDS, STARTING_FP, Lasting, Rider, Side, State
from tutor.games.renshin.vocabulary import DAMAGE_TYPES, FIGHTERS, GRANTED, STATUSES, VOCABULARY

SEATS = ("you", "opponent")
_BOARD_KEYS = (
    "turn", "turn-number", "phase", "reality", "reality-owner", "you", "opponent",
    "traded", "shield-fell", "quiet-turns", "seed", "shuffles", "outcome",
)  # fmt: skip
_SIDE_KEYS = (
    "fp", "field", "hand", "deck", "shields", "singularity", "maiden", "realities",
    "effects", "gained", "used", "used-this-turn",
)  # fmt: skip
_RIDER_KEYS = (
    "card", "under", "damage", "status", "boost", "effects", "gained",
    "acted", "attacked", "broke-shield", "enhanced", "special-summoned",
)  # fmt: skip
_WORDS = {
    "boost": VOCABULARY.words["stat"],
    "status": STATUSES,
    "protect": {**DAMAGE_TYPES, "": ""},
    "discount": VOCABULARY.words["spending"],
}
_BLANK_DECK = 20
_HUGE = 10**30


def _effect(doc: Doc, kinds: tuple[str, ...]) -> Lasting:
    doc.only(("effect", "of", "amount", "rounds", "source", "against", "ends"))
    op = doc["effect"].choice(kinds)
    least = -9999 if op == "boost" else 0
    return Lasting(
        op,
        doc["of"].choice(_WORDS[op], "" if op == "protect" else None),
        doc["amount"].number(0 if op == "status" else None, least),
        doc["rounds"].number(0, most=99),
        doc["source"].text("an earlier effect"),
        tuple(trait.text() for trait in doc["against"].items()),
        read_ending(doc["ends"]),
    )


def _effects(doc: Doc) -> tuple[Lasting, ...]:
    effects = [_effect(each, ("boost", "status", "protect")) for each in doc["effects"].items()]
    for status in doc["status"].items():
        name, rounds = status, 0
        if status.is_mapping:
            name, rounds = (
                status.only(("name", "rounds"))["name"],
                status["rounds"].number(0, most=99),
            )
        effects.append(Lasting("status", name.choice(STATUSES), 0, rounds, "an earlier effect"))
    for stat, amount in doc["boost"].entries():
        word = Doc(stat, amount.path).choice(_WORDS["boost"])
        effects.append(Lasting("boost", word, amount.number(least=-9999), 0, "an earlier effect"))
    return tuple(effects)


def _grants(doc: Doc, on_rider: bool) -> tuple[Grant, ...]:
    return tuple(read_grant(each, VOCABULARY, GRANTED, on_rider) for each in doc["gained"].items())


def base_for(card: Card) -> Card:
    """The base that a board takes for granted under a Level 3 or higher card."""
    character = card.character or card.name
    numbers = {"level": 1, "attack": 10, "defense": 10, "speed": 10, "cost": 1, "stamina": 1}
    name = f"{character[:180]} (base form)"
    return Card.make({"name": name, "type": card.type, "character": character, **numbers})


class BoardReader:
    def __init__(self, cards: Catalog, switches: Switches, say: Callable[[Refusal], str]) -> None:
        self.cards, self.switches, self.say = cards, switches, say

    def _typed(self, doc: Doc, card: object, types: tuple[str, ...], rule: str) -> Card:
        assert isinstance(card, Card)
        if card.type not in types and not (card.inert and types != FIGHTERS):
            wanted = (
                "Rider" if types == FIGHTERS else " or ".join(dict.fromkeys((types[0], types[-1])))
            )
            doc.fail(
                f"“{card}” is a {card.type} card, which cannot be here.", f"Use a {wanted}.", rule
            )
        return card

    def _one(self, doc: Doc, types: tuple[str, ...], rule: str) -> Card:
        if not doc:
            return Card.blank()
        if doc.is_mapping and not doc["type"]:
            doc = Doc({"type": types[0], **doc.value}, doc.path)
        return self._typed(doc, self.cards.read(doc), types, rule)

    def _pile(self, doc: Doc, blanks: int = 0, realities: bool = False) -> tuple[Card, ...]:
        types, rule = (("Reality",), "RS-5.2") if realities else ((*FIGHTERS, "Utility"), "RS-1.1")
        pile = self.cards.read_pile(doc, blanks)
        return tuple(self._typed(doc, card, types, rule) for card in pile)

    def _stack(self, doc: Doc) -> tuple[Card, ...]:
        stack = [
            self._one(each, FIGHTERS, "RS-2.2") for each in (doc["card"], *doc["under"].items())
        ]
        summoned = doc["special-summoned"].flag()
        if needs_base(stack[0]) and not doc["under"] and not summoned:
            stack.append(base_for(stack[0]))
        for at, card in enumerate(stack[:-1] if summoned else stack):
            for refusal in stacking_refusals(self.switches, card, stack[at + 1 :]):
                fix = "List the forms beneath it in “under”, top first, or leave “under” out."
                doc.fail(self.say(refusal), fix, *refusal.rules)
        return tuple(stack)

    def _rider(self, doc: Doc) -> Rider:
        if not (doc.is_mapping and doc["card"]):
            doc = self._spelled_out(doc)
        doc.only(_RIDER_KEYS)
        stack, damage = self._stack(doc), doc["damage"].number(0)
        card = stack[0]
        if damage >= card.stamina + card.says("outlast"):
            (doc["damage"] or doc).fail(
                f"With {card.stamina} Stamina and {damage} damage, “{card}” would have fallen.",
                "Give it less damage than Stamina.",
                "RS-4.5",
            )
        if (enhanced := doc["enhanced"].number(0)) > MOST_ENHANCEMENTS:
            doc["enhanced"].fail("That is too many enhancements.", "Use 0, 1 or 2.", "RS-13.6")
        flags = (doc[key].flag() for key in ("acted", "broke-shield", "attacked"))
        rider = Rider(stack, damage, _effects(doc), next(flags), next(flags), next(flags), enhanced)
        return rider._replace(grants=_grants(doc, on_rider=True))

    def _spelled_out(self, doc: Doc) -> Doc:
        """A Rider given as a name, or as a card's numbers with its state beside them."""
        if not doc.is_mapping:
            self._one(doc if doc else Doc(doc.text(), doc.path), FIGHTERS, "RS-2.2")
            return Doc({"card": doc.value}, doc.path)
        doc.only((*_RIDER_KEYS, *(field.key for field in Card.FIELDS)))
        state = {key: doc[key].value for key in _RIDER_KEYS if doc[key]}
        card = {field.key: doc[field.key].value for field in Card.FIELDS if doc[field.key]}
        self._one(Doc(card, doc.path), FIGHTERS, "RS-2.2")
        return Doc({**state, "card": card}, doc.path)

    def _field(self, doc: Doc) -> tuple[Rider | None, ...]:
        field: list[Rider | None] = [None] * slots(self.switches)
        for key, entry in doc.entries():
            lane = Doc(key.lstrip("@"), entry.path).number()
            if not 1 <= lane <= len(field):
                entry.fail(f"There is no lane {lane}.", f"Use 1 to {len(field)}.", "RS-7.4", "R1")
            if field[lane - 1]:
                entry.fail(f"Lane {lane} is given twice.", "Keep one, or use “under”.", "RS-7.4")
            field[lane - 1] = self._rider(entry)
        return tuple(field)

    def _shields(self, doc: Doc) -> tuple[Card | None, ...]:
        """A count, a list of lanes, or lanes with the cards that lie there."""
        fix = "List the lanes that still have one, from 1 to 5, each once."
        if doc.is_mapping:
            given = [(Doc(key, card.path), card) for key, card in doc.entries()]
        elif isinstance(doc.value, list):
            given = [(lane, Doc(None)) for lane in doc.items()]
        else:
            if (count := doc.number(SHIELDS)) > SHIELDS:
                doc.fail(f"A player cannot have {count} shields.", "Use 0 to 5.", "RS-5.5")
            given = [(Doc(lane), Doc(None)) for lane in range(1, count + 1)]
        shields: list[Card | None] = [None] * SHIELDS
        for where, card in given:
            if not 1 <= (lane := where.number()) <= SHIELDS or shields[lane - 1]:
                where.fail(f"Lane {lane} cannot hold another shield.", fix, "RS-5.5")
            shields[lane - 1] = self._one(card, (*FIGHTERS, "Utility"), "RS-5.5")
        return tuple(shields)

    def _side(self, doc: Doc) -> Side:
        doc.only(_SIDE_KEYS)
        if (fp := doc["fp"].number(STARTING_FP)) > MOST_FP:
            doc["fp"].fail(f"Nobody can hold {fp} Fierce Points.", "Use 0 to 20.", "RS-6.2")
        return Side(
            self._field(doc["field"]),
            fp,
            self._pile(doc["hand"]),
            self._pile(doc["deck"], _BLANK_DECK),
            self._shields(doc["shields"]),
            self._pile(doc["singularity"]),
            self._one(doc["maiden"], ("Maiden",), "RS-5.1"),
            self._pile(doc["realities"], 2, realities=True),
            tuple(_effect(each, ("discount",)) for each in doc["effects"].items()),
            tuple(sorted(each.text() for each in doc["used"].items())),
            tuple(sorted(each.text() for each in doc["used-this-turn"].items())),
            _grants(doc, on_rider=False),
        )

    def read(self, doc: Doc, seat: int) -> State:
        doc.only(_BOARD_KEYS)

        def player(entry: Doc, default: str | None) -> int:
            return seat if entry.choice(SEATS, default) == "you" else 1 - seat

        outcome = None
        if ended := doc["outcome"].only(("winner", "reason")):
            winner = player(ended["winner"], None) if ended["winner"] else None
            outcome = Outcome(winner, ended["reason"].text())
        phases = ["draw", "jingle", "attack", "setup"]
        if outcome:
            phases.append("end")
        phase = doc["phase"].choice({**{p: p for p in phases}, "preparation": "jingle"}, "jingle")
        active = player(doc["turn"], "you")
        turn = 0 if phase == "setup" else doc["turn-number"].number(3 + active, least=1)
        if turn and (turn - 1) % 2 != active:
            doc["turn-number"].fail(
                f"Turn {turn} belongs to the player who goes {('first', 'second')[1 - active]}.",
                "Change the number, “turn”, or the scenario's “seat”.",
                "RS-5.3",
            )
        you, opponent = self._side(doc["you"]), self._side(doc["opponent"])
        return State(
            (opponent, you) if seat else (you, opponent),
            self._one(doc["reality"], ("Reality",), "RS-5.3"),
            player(doc["reality-owner"], None) if doc["reality-owner"] else 1,
            self.switches,
            Chance(doc["seed"].number(0, -_HUGE, _HUGE), doc["shuffles"].number(0)),
            turn,
            active,
            phase,
            to_move=None if outcome else active,
            discarded=doc["traded"].flag(),
            shield_fell=doc["shield-fell"].flag(),
            quiet=doc["quiet-turns"].number(0, most=20),
            outcome=outcome,
        )
