"""What a table shows at one moment: the only thing that passes from play to drawing."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tutor.app.table.control.choices import Choice, Menu, involves
from tutor.app.table.control.reach import Reach
from tutor.app.table.control.scene import Scene
from tutor.engine.events import Event, Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Pile, Playmat, Spot
from tutor.engine.state import State
from tutor.games import Game
from tutor.session.resolution import Resolution, resolution_at
from tutor.session.tree import Node


class Sight(NamedTuple):
    # Whose secrets are shown. None shows both hands.
    viewer: int | None
    # Who is addressed as “you”.
    you: int | None
    # Who sits nearest.
    bottom: int
    # Every secret is hidden for now, because the screen is changing hands.
    covered: bool = False

    def position(self, game: Game, state: State) -> State:
        if self.covered:
            return game.view(game.view(state, 0), 1)
        return game.view(state, self.viewer)

    def event(self, event: Event) -> Event:
        return event.seen_by(0).seen_by(1) if self.covered else event.seen_by(self.viewer)


class Selection(NamedTuple):
    """The place that was touched or the intent that was opened, and where its card was taken."""

    place: Spot | Pile | None = None
    intent: str = ""
    # The key of the place that it was taken to, where a choice remains.
    onto: str = ""
    # The keys of the places where it may go.
    reach: frozenset[str] = frozenset()

    @property
    def key(self) -> str:
        return self.place.key if self.place else ""

    @property
    def name(self) -> str:
        if self.intent or self.place is None:
            return self.intent
        face = self.place.face if isinstance(self.place, Spot) else None
        return face.name if face else self.place.label


class Rebuff(NamedTuple):
    """A card was taken where it may not go."""

    onto: str
    reasons: Sequence[Refusal]


class Offer(NamedTuple):
    """The moves that a person at this screen may choose from."""

    player: int
    # Those about the selection and the turn's own; with nothing selected, all.
    choices: Sequence[Choice]
    menu: Menu
    reach: Reach
    previews: Mapping[Action, str]
    # Whether any move is about the selection.
    relevant: bool
    in_window: bool
    # The player passes in every window of this turn.
    waved: bool
    footnote: str
    # The move that the guide points out.
    pointed: Choice | None


class Opponent(Enum):
    NOT_TO_MOVE = auto()
    MOVING = auto()
    # It is their move, and they wait to be let, as after an undo.
    PAUSED = auto()


class HandOver(NamedTuple):
    """The screen is to go to `player`."""

    player: int
    in_window: bool
    has_windows: bool
    always_ask: bool


class Happening(NamedTuple):
    """One step, with its events as the viewer may see them."""

    node: Node
    events: Sequence[Event]
    # An author's caption or a bot's reason, in Markdown.
    reason: str


class Powers(NamedTuple):
    """What may be done besides a move."""

    undo: bool
    redo: bool
    replay: bool
    adjust: bool
    # Who may concede here.
    conceders: tuple[int, ...]


@dataclass(frozen=True)
class TableView:
    """What is slow to work out is a method, so that the board and the moves need not wait."""

    game: Game
    # For the log and the move tree, which hide what `sight.you` may not know.
    node: Node
    sight: Sight
    # The position with the secrets removed.
    position: State
    mat: Playmat
    # Whether explanations mention interpretations only lightly.
    light: bool
    # Play has ended here, though the game itself could go on.
    stopped: bool
    selection: Selection
    # The keys of the places to light up.
    lit: frozenset[str]
    offer: Offer | None
    rebuff: Rebuff | None
    opponent: Opponent
    # In a replay: how many of its steps have been shown, and how many there are.
    replayed: tuple[int, int] | None
    scene: Scene
    hand_over: HandOver | None
    recent: Sequence[Happening]
    powers: Powers
    # Whether an attack's outcomes are shown before the defender has chosen.
    foretells: bool
    # Whether moves of a kind are in play here.
    allows: Callable[[Action], bool]

    @property
    def prompt(self) -> str:
        """What is asked now, or how the game ended."""
        return self.say(self.sight.event(self.mat.prompt))

    def say(self, event: Event | Refusal) -> str:
        return self.game.explain(event, self.sight.you).text

    def refused(self) -> list[tuple[Action, Sequence[Refusal]]]:
        """The moves about the selection that a person might try, each with why it is refused."""
        if self.offer is None:
            return []
        game, keys = self.game, [key] if (key := self.selection.key) else []
        return [
            (action, reasons)
            for action, reasons in game.refused_actions(self.position)
            if self.allows(action)
            and (not keys or involves(game.label(self.position, action), keys))
        ]

    def attack(self) -> Resolution | None:
        """The present or latest attack."""
        if self.sight.covered:
            return None
        return resolution_at(self.game, self.node, self.sight.viewer)

    def shows_outcomes(self, attack: Resolution) -> bool:
        return attack.settled or self.foretells
