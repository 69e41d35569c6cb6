"""What a goal or a ruling says about a position, and whether a position agrees."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutor.engine.document import Doc
from tutor.engine.errors import IllegalAction, TutorError, did_you_mean, suggest
from tutor.engine.moves import matching, read_move
from tutor.engine.names import fold
from tutor.engine.notation import Action, parse
from tutor.engine.reference import reference_of
from tutor.engine.state import State
from tutor.files import shortfall
from tutor.files.shortfall import Piece
from tutor.games import Game

# What happened on the way to a position: the rules cited, and the `played` moves that were made.
Marks = Collection[str | Action]

_SIGNS: dict[str, Callable[[int, int], bool]] = {
    **dict.fromkeys(("", "=", "exactly"), operator.eq),
    **dict.fromkeys((">=", "≥", "at least", "or more", "+"), operator.ge),
    **dict.fromkeys(("<=", "≤", "at most", "or less", "or fewer"), operator.le),
    **dict.fromkeys((">", "more than"), operator.gt),
    **dict.fromkeys(("<", "less than", "fewer than"), operator.lt),
    **dict.fromkeys(("!=", "not"), operator.ne),
}
_KEYS = ("you", "opponent", "winner", "phase", "turn", "to-move", "cited", "not-cited", "played")


class Test(NamedTuple):
    """One claim. When it does not hold, `found` tells its author why, and `left` a learner."""

    doc: Doc
    holds: Callable[[State, Marks], bool]
    found: Callable[[State], str]
    left: Callable[[State], str]


@dataclass(frozen=True)
class Conditions:
    """Claims that must all hold."""

    tests: tuple[Test, ...] = ()
    # The rules and the moves that the claims ask about.
    rules: frozenset[str] = frozenset()
    moves: tuple[Action, ...] = ()
    # Claims about a card in play, kept to be checked against the first such card that appears.
    pieces: tuple[Doc, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.tests)

    def hold(self, state: State, marks: Marks = ()) -> bool:
        return all(test.holds(state, marks) for test in self.tests)

    def unmet(self, state: State, marks: Marks = ()) -> list[Test]:
        return [test for test in self.tests if not test.holds(state, marks)]

    def check_properties(self, example: Piece) -> None:
        for doc in self.pieces:
            doc.only(example)
            for key, value in example.items():
                if doc[key]:
                    _agrees(doc[key], value)


def read_rules(game: Game, doc: Doc) -> tuple[str, ...]:
    """Clause and interpretation ids, as a list or with commas between them."""
    rules = []
    for item in doc.items():
        for word in item.text().upper().replace(",", " ").split():
            if word not in (known := reference_of(game).entries):
                fix = f"{did_you_mean(word, known)} `tutor rules --game {game.key}` lists them."
                item.fail(f"{game.title} has no rule “{word}”.", fix.strip())
            rules.append(word)
    return tuple(dict.fromkeys(rules))


def read_notation(game: Game, doc: Doc) -> Action:
    try:
        return read_move(game, doc.text())
    except IllegalAction as error:
        doc.fail(error.cause)


def names_move(game: Game, typed: Action, action: Action) -> bool:
    """Whether `typed` describes the move. Whatever it leaves out may be anything."""
    if typed.verb != action.verb:
        return False
    return bool(matching(game, typed, [action if typed.using else action._replace(using=())]))


def _comparison(doc: Doc) -> Callable[[int], bool]:
    found = re.fullmatch(r"(\D*?) ?([0-9]{1,9})(?:\.0)? ?(\D*)", fold(doc.text()))
    if not found or (sign := _SIGNS.get(found[1] + found[3])) is None:
        doc.fail(f"“{doc.text()}” is not a number to test.", "Write 2, at least 2 or at most 2.")
    limit = int(found[2])
    return lambda value: sign(value, limit)


def _agrees(wanted: Doc, value: int | str | bool) -> bool:
    if isinstance(value, bool):
        return wanted.flag() == value
    if isinstance(value, int):
        return _comparison(wanted)(value)
    text = fold(wanted.text())
    return text in (fold(value) or "none", *fold(value).split(", "))


def _describe(piece: Piece, keys: Collection[str]) -> str:
    told = [f"{key} {piece[key]}" for key in piece if key in keys and key not in ("name", "lane")]
    lane = f"@{piece['lane']}" if piece["lane"] else ""
    return f"{piece['name']}{lane}" + (f" ({', '.join(told)})" if told else "")


class _Reader:
    def __init__(self, game: Game, start: State, seat: int) -> None:
        self.game, self.start = game, start
        self.players = {"you": seat, "opponent": 1 - seat}
        self.rules: set[str] = set()
        self.moves: list[Action] = []
        self.pieces: list[Doc] = []

    def tests(self, doc: Doc) -> Iterator[Test]:
        doc.only((*_KEYS, "any"))
        for key in (*_KEYS, "any"):
            if not (entry := doc[key]):
                continue
            if key in self.players:
                yield from self.side(entry, key)
            elif key in ("cited", "not-cited"):
                yield from (self.cited(entry, rule, key) for rule in read_rules(self.game, entry))
            elif key == "played":
                yield from map(self.played, entry.items())
            elif key == "any":
                yield self.either(entry)
            else:
                yield self.fact(entry, key)

    def fact(self, doc: Doc, key: str) -> Test:
        names: dict[int | None, str] = {player: name for name, player in self.players.items()}

        def value(state: State) -> str:
            if key == "winner":
                return names.get(state.outcome.winner, "draw") if state.outcome else "none"
            if key == "phase":
                return str(state.phase)
            return names.get(state.active if key == "turn" else state.to_move, "none")

        options = {"winner": [*self.players, "draw", "none"], "turn": [*self.players]}
        options |= {"to-move": [*self.players], "phase": [each.key for each in self.game.phases]}
        wanted = doc.choice(options[key])
        return Test(
            doc,
            lambda state, _: value(state) == wanted,
            lambda state: f"“{key}” is {value(state)}, not {wanted}",
            lambda state: shortfall.of_fact(key, value(state), wanted),
        )

    def cited(self, doc: Doc, rule: str, key: str) -> Test:
        self.rules.add(rule)
        wanted = key == "cited"
        found = f"{'no' if wanted else 'an'} event cited {rule}"
        title = reference_of(self.game).get(rule).title
        left = f"the rule “{title}” {'unused' if wanted else 'applied, which the goal rules out'}"
        return Test(
            doc, lambda _, marks: (rule in marks) == wanted, lambda _: found, lambda _: left
        )

    def played(self, doc: Doc) -> Test:
        self.moves.append(move := read_notation(self.game, doc))
        return Test(
            doc,
            lambda _, marks: move in marks,
            lambda _: f"you did not play “{move}”",
            lambda _: f"“{move}” unplayed, which the goal asks for",
        )

    def either(self, doc: Doc) -> Test:
        groups = [Conditions(tuple(self.tests(item))) for item in doc.items()]
        if not groups or not all(groups):
            doc.fail("“any” has an empty choice.", "List groups of conditions under it.")
        return Test(
            doc,
            lambda state, marks: any(group.hold(state, marks) for group in groups),
            lambda _: "none of the choices under “any” holds",
            lambda _: "each of the ways to meet the goal unmet",
        )

    def side(self, doc: Doc, who: str) -> Iterator[Test]:
        tallies = self.game.tallies(self.start, self.players[who])
        doc.only((*tallies, "has", "lacks"))
        yield from (self.tally(doc[name], who, name) for name in tallies if doc[name])
        for key in ("has", "lacks"):
            yield from (self.piece(item, who, key == "has") for item in doc[key].items())

    def tally(self, doc: Doc, who: str, name: str) -> Test:
        fits, player, tallies = _comparison(doc), self.players[who], self.game.tallies
        return Test(
            doc,
            lambda state, _: fits(tallies(state, player)[name]),
            lambda state: f"“{who}: {name}” is {tallies(state, player)[name]}, not {doc.text()}",
            lambda state: shortfall.of_tally(
                self.game, who, name, tallies(state, player)[name], doc.text()
            ),
        )

    def piece(self, doc: Doc, who: str, present: bool) -> Test:
        player, pieces = self.players[who], self.game.pieces
        owned = {card.folded: card.name for card in self.game.cards(self.start, player)}
        wanted = doc if doc.is_mapping else self.short_form(doc, owned)
        if wanted["name"] and fold(name := wanted["name"].text()) not in owned:
            cause = f"No card of “{who}” in this scenario is called “{name}”."
            wanted["name"].fail(cause, suggest(name, sorted(owned.values())))
        self.pieces.append(wanted)
        known: dict[tuple[str, object], bool] = {}

        def fits(piece: Piece) -> bool:
            # A search asks about the same few values over and over.
            for item in piece.items():
                if item not in known:
                    known[item] = not wanted[item[0]] or _agrees(wanted[item[0]], item[1])
                if not known[item]:
                    return False
            return True

        def found(state: State) -> str:
            there = pieces(state, player)
            cards = [_describe(each, [key for key in each if wanted[key]]) for each in there]
            return f"the cards in play for “{who}” are: {', '.join(cards) or 'none'}"

        def left(state: State) -> str:
            there = pieces(state, player)
            if not present:
                return shortfall.of_unwanted(who, wanted, next(filter(fits, there)))
            name = fold(wanted["name"].text(""))
            namesakes = [each for each in there if fold(str(each["name"])) == name]
            return shortfall.of_missing(who, wanted, namesakes)

        return Test(
            doc, lambda state, _: any(map(fits, pieces(state, player))) == present, found, left
        )

    def short_form(self, doc: Doc, owned: Collection[str]) -> Doc:
        if fold(text := doc.text()) in owned:
            return Doc({"name": text}, doc.path)
        try:
            ref = parse(f"has {text}").subject
        except TutorError as error:
            doc.fail(error.cause, error.fix)
        if ref.tag or not (ref.name or ref.lane):
            doc.fail(f"“{text}” names no card.", "Write Name, Name@3 or {name: Name, lane: 3}.")
        return Doc({"name": ref.name or None, "lane": ref.lane or None}, doc.path)


def _refuse_blanks(doc: Doc) -> None:
    # A claim left empty would hold of every position.
    if doc.value in (None, {}, []):
        doc.fail("This condition is empty.", "Give it a value, or remove it.")
    if doc.is_mapping:
        for _, child in doc.entries():
            _refuse_blanks(child)
    elif isinstance(doc.value, list):
        for item in doc.items():
            _refuse_blanks(item)


def read_conditions(game: Game, doc: Doc, start: State, seat: int) -> Conditions:
    """`start` is the scenario's position, which says what cards and numbers there are."""
    if not doc:
        return Conditions()
    _refuse_blanks(doc)
    reader = _Reader(game, start, seat)
    tests = tuple(reader.tests(doc))
    read = Conditions(tests, frozenset(reader.rules), tuple(reader.moves), tuple(reader.pieces))
    for example in (*game.pieces(start, 0), *game.pieces(start, 1))[:1]:
        read.check_properties(example)
    return read
