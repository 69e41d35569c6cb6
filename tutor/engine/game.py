"""What a game's rules supply. Shared code talks to this and never asks which game it has."""

from __future__ import annotations

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from typing import Any, ClassVar, Generic, Self

from tutor.engine.cards import Card, Catalog, Deck
from tutor.engine.document import Doc
from tutor.engine.errors import IllegalAction
from tutor.engine.events import Event, Refusal
from tutor.engine.moves import find_move
from tutor.engine.naming import Needs, Sighting, read_needs
from tutor.engine.notation import PASS, Action
from tutor.engine.phases import Phase
from tutor.engine.playmat import Face, Label, Playmat
from tutor.engine.state import S
from tutor.engine.switches import Switch, Switches, read_switches
from tutor.engine.verbs import Verb
from tutor.engine.wording import Explanation, Wording

Step = tuple[S, tuple[Event, ...]]
# How to list some verbs' moves: those that must be sifted, then those that are always legal.
_Listing = tuple[list[Callable[[S], Iterable[Action]]], list[Action]]


class Ruleset(ABC, Generic[S]):
    key: ClassVar[str]
    title: ClassVar[str]
    # The game's folder, where `data` looks.
    package: ClassVar[str]
    # What the players defend, in the singular: "shield", "gate".
    defence: ClassVar[str]
    # The clause that says how the game is won.
    objective: ClassVar[str]
    card_class: ClassVar[type[Card]]
    switches: ClassVar[tuple[Switch, ...]]
    phases: ClassVar[tuple[Phase, ...]]
    # The verbs that only move play on, which par does not count.
    passing_verbs: ClassVar[tuple[str, ...]] = ("pass",)
    # What a player who does the least chooses: the first of these that is legal.
    idle_verbs: ClassVar[tuple[str, ...]] = ("pass",)
    # The verbs that are cheap and many, which the table lists after every other move.
    minor_verbs: ClassVar[tuple[str, ...]] = ()
    verbs: Mapping[str, Verb[S]]

    def __init__(self) -> None:
        self._appliers = {word: verb.apply for word, verb in self.verbs.items()}
        self._listings: dict[tuple[str, ...], _Listing[S]] = {}

    def __repr__(self) -> str:
        return f"<{self.title}>"

    def __deepcopy__(self, memo: object) -> Self:
        """A copy of a session plays by the very same rules."""
        return self

    # Data

    def data(self, name: str) -> dict[str, Any]:
        """The file `data/<name>.toml` in the game's folder."""
        return tomllib.loads((files(self.package) / "data" / f"{name}.toml").read_text("utf-8"))

    @cached_property
    def wording(self) -> Wording:
        tables = self.data("wording").values()
        return Wording({kind: text for table in tables for kind, text in table.items()})

    @cached_property
    def needs(self) -> Mapping[str, Needs]:
        """For each verb, what the parts of its move may name."""
        return read_needs(Doc(self.data("naming")))

    @cached_property
    def _starter_cards(self) -> Catalog:
        return self._cards_in("cards")

    @cached_property
    def printed_cards(self) -> Catalog:
        """The demo cards that are worded as a designer would print them."""
        return self._cards_in("printed-set")

    @cached_property
    def demo_cards(self) -> Catalog:
        return Catalog(self.card_class, [*self._starter_cards, *self.printed_cards])

    @cached_property
    def starter_decks(self) -> tuple[Deck, ...]:
        return self._decks_in("decks", self._starter_cards)

    @cached_property
    def demo_decks(self) -> tuple[Deck, ...]:
        """The starter decks, then those of the printed set."""
        return (*self.starter_decks, *self._decks_in("printed-set", self.printed_cards))

    def _cards_in(self, name: str) -> Catalog:
        cards = Doc(self.data(name))["card"].items()
        return Catalog(self.card_class, [self.card_class.read(card) for card in cards])

    def _decks_in(self, name: str, catalog: Catalog) -> tuple[Deck, ...]:
        return tuple(
            Deck(
                deck["name"],
                tuple(catalog.find(card) for card, n in deck["cards"].items() for _ in range(n)),
                deck["plan"],
            )
            for deck in self.data(name)["deck"]
        )

    @cached_property
    def _default_switches(self) -> Switches:
        return self.read_switches({})

    def read_switches(self, chosen: Doc | Mapping[str, str] | None = None) -> Switches:
        if chosen is None:
            return self._default_switches
        doc = chosen if isinstance(chosen, Doc) else Doc(chosen, ("switches",))
        return read_switches(self.switches, doc)

    def explain(self, event: Event | Refusal, you: int | None = None) -> Explanation:
        """The event as `you` may read it. With no `you`, nothing is hidden."""
        seen = event.seen_by(you) if isinstance(event, Event) else event
        return Explanation(seen, self.wording, you)

    # Playing

    @abstractmethod
    def new(
        self, decks: Sequence[Deck], seed: int, switches: Switches, defences: int = 5
    ) -> Step[S]:
        """Deals a game. Fewer `defences` make a short one."""

    @abstractmethod
    def open_verbs(self, state: S) -> tuple[str, ...]:
        """The verbs whose moment it is."""

    @abstractmethod
    def mistimed(self, state: S, verb: str) -> Refusal:
        """Why a verb that is not open must wait."""

    def phases_under(self, switches: Switches) -> tuple[Phase, ...]:
        """The same phases, with the ways between them that these readings give."""
        return self.phases

    def implied(self, state: S) -> Action | None:
        """A move here, other than a pass, that a written line may leave out."""
        return None

    def added_decision(self, state: S) -> Action | None:
        """At a decision that the first edition of these rules never asked for, the move that
        declines it. Moves that were stored under that edition go on from there.
        """
        return None

    @abstractmethod
    def concede(self, state: S, player: int) -> Step[S]: ...

    def legal_actions(self, state: S) -> tuple[Action, ...]:
        if state.outcome is not None:
            return ()
        words = self.open_verbs(state)
        listers, last = self._listings.get(words) or self._listing(words)
        actions: list[Action] = []
        for lister in listers:
            actions += lister(state)
        actions += last
        return tuple(actions)

    def _listing(self, words: tuple[str, ...]) -> _Listing[S]:
        verbs, last = [self.verbs[word] for word in words], list[Action]()
        while verbs and verbs[-1].is_always_legal:
            last.insert(0, Action(verbs.pop().word))
        self._listings[words] = ([verb.legal for verb in verbs], last)
        return self._listings[words]

    def refusals(self, state: S, action: Action) -> Iterator[Refusal]:
        """Every reason against one of a verb's candidates."""
        if action.verb not in self.open_verbs(state):
            yield self.mistimed(state, action.verb)
        yield from self.verbs[action.verb].refusals(state, action)

    def apply(self, state: S, action: Action) -> Step[S]:
        """`step` without its check, for an action taken from `legal_actions(state)`."""
        return self._appliers[action.verb](state, action)

    def step(self, state: S, action: Action | str) -> Step[S]:
        """The next position and what happened on the way. Raises IllegalAction."""
        return self.apply(state, find_move(self, state, action))

    def refuse(self, *refusals: Refusal) -> IllegalAction:
        return IllegalAction([self.explain(refusal) for refusal in refusals])

    # Showing

    @abstractmethod
    def view(self, state: S, player: int | None) -> S:
        """The position with all that `player` may not know removed: the one boundary for secrets.

        Hidden cards become the inert hidden card, so a view can still be played on.
        `None` is a judge, who sees both hands but no face-down deck or shield.
        """

    @abstractmethod
    def sightings(self, view: S, player: int) -> Sequence[Sighting]:
        """All that the player can see and might name, to explain a move that names it wrongly."""

    @abstractmethod
    def playmat(self, view: S) -> Playmat: ...

    @abstractmethod
    def face(self, card: Card) -> Face:
        """A card as printed."""

    def label(self, state: S, action: Action) -> Label:
        return self.verbs[action.verb].label(state, action)

    def tempting_verbs(self, state: S) -> Sequence[str]:
        """The verbs that a player might reach for now, whether or not they are open."""
        return self.open_verbs(state)

    def refused_actions(self, state: S) -> list[tuple[Action, tuple[Refusal, ...]]]:
        """The sensible moves that are not allowed, each with every reason."""
        if state.outcome is not None:
            return []
        return [
            (action, reasons)
            for word in self.tempting_verbs(state)
            for action in self.verbs[word].candidates(state)
            if (reasons := tuple(self.refusals(state, action)))
            and self.verbs[word].sensible(state, action)
        ]

    @abstractmethod
    def attack(self, state: S) -> Event | None:
        """The attack under way, worded as the head of its diagram, a line to each fact."""

    def is_attacking(self, state: S) -> bool:
        """Whether `attack` would give one. A game overrides this if adding it up is slow."""
        return self.attack(state) is not None

    def waiting_attacks(self, state: S) -> int:
        """How many attacks are declared and not yet under way. `implied` takes up the next."""
        return 0

    def open_answers(self, state: S) -> Sequence[Action]:
        """In a window before a move comes to anything: the pass, and the answers that both
        players can see on the table. Empty in any other window.
        """
        return (PASS,) if self.is_attacking(state) else ()

    @abstractmethod
    def responses(self, state: S) -> Sequence[Action]:
        """The defender's candidate answers, legal or not; empty unless one is awaited now."""

    # Boards

    @abstractmethod
    def read_board(self, board: Doc, cards: Catalog, switches: Switches, seat: int = 0) -> S:
        """A scenario's `board`, where `you` is `seat`. Refuses an impossible one, by clause."""

    @abstractmethod
    def write_board(
        self, state: S, name_of: Callable[[Card], Any], seat: int = 0
    ) -> dict[str, Any] | None:
        """Plain data that `read_board` turns into an equal state; None in mid-move."""

    @abstractmethod
    def cards(self, state: S, player: int) -> Sequence[Card]:
        """Every card that the player owns, wherever it is."""

    @abstractmethod
    def tallies(self, state: S, player: int) -> Mapping[str, int]:
        """The player's numbers that a goal can test, by name."""

    @abstractmethod
    def pieces(self, state: S, player: int) -> Sequence[Mapping[str, int | str | bool]]:
        """The player's cards in play as a goal can test them. Each has a `name` and a `lane`."""
