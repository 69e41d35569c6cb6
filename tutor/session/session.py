"""A game in progress."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tutor.engine.cards import Deck
from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.events import Event, Outcome, Refusal
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.engine.switches import Switches
from tutor.engine.wording import Explanation
from tutor.games import Game
from tutor.session.lines import actions_to, can_pass
from tutor.session.observers import Observer, Observers
from tutor.session.position import Position, position_of
from tutor.session.tree import Node

if TYPE_CHECKING:
    from tutor.files.scenario import Scenario
    from tutor.views.digraph import Diagram

_blank = object.__new__


class Session:
    """A position and every line tried from it. Both seats are played by hand.

    As a notebook cell's last line, it shows itself as the table.
    """

    def __init__(
        self,
        game: Game,
        state: State,
        events: tuple[Event, ...] = (),
        scenario: Scenario | None = None,
    ) -> None:
        self.game = game
        self.scenario = scenario
        # How the first position came about, as a scenario would say it. Made when it is needed.
        self.origin: Callable[[], dict[str, object]] | None = None
        self._root = self._node = Node(state, events)
        self._state = state
        self._legal: tuple[Action, ...] | None = None
        # A step is pure, so until someone asks for the tree, the moves alone are kept. Then None.
        self._trail: list[Action] | None = []
        self._observers: Observers[Session] = Observers()

    @classmethod
    def dealt(
        cls, game: Game, decks: Sequence[Deck], seed: int, switches: Switches, defences: int = 5
    ) -> Session:
        session = cls(game, *game.new(decks, seed, switches, defences))
        session.origin = partial(_written_deal, game, decks, seed, switches, defences)
        return session

    @property
    def root(self) -> Node:
        self._build_tree()
        return self._root

    @property
    def node(self) -> Node:
        """Where play stands in the tree."""
        if self._trail is not None:
            self._build_tree()
        return self._node

    @node.setter
    def node(self, node: Node) -> None:
        self._build_tree()
        self._node, self._state, self._legal = node, node.state, None

    def _build_tree(self) -> None:
        if self._trail is None:
            return
        # On a copy, so that an interrupted build leaves nothing half done.
        node = root = Node(self._root.state, self._root.events)
        for action in self._trail:
            node = node.grow(*self.game.apply(node.state, action), action)
        node.state = self._state
        self._root, self._node, self._trail = root, node, None

    def __copy__(self) -> Session:
        """Another place in the same tree."""
        self._build_tree()
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    @property
    def state(self) -> State:
        """The position: immutable, hashable and comparable."""
        return self._state

    @property
    def to_move(self) -> int | None:
        """0, 1, or None when the game is over."""
        return self._state.to_move

    @property
    def outcome(self) -> Outcome | None:
        """None, or the `winner` (None for a draw) and the `reason`."""
        return self._state.outcome

    @property
    def position(self) -> Position:
        """The turn, and each player's numbers and cards in play. It is read-only."""
        return position_of(self.game, self.state)

    def observe(self, callback: Observer[Session]) -> Callable[[], None]:
        """Calls `callback(session, events)` after each change, until the result is called.

        Going back, or to another line, brings no events.
        """
        return self._observers.add(callback)

    def legal_actions(self) -> tuple[Action, ...]:
        """What the player to move may do. `str(action)` is its notation."""
        if self._legal is None:
            self._legal = self.game.legal_actions(self._state)
        return self._legal

    def play(self, move: Action | str) -> list[Explanation]:
        """Makes one move and returns what happened. Raises IllegalAction and changes nothing."""
        game, legal = self.game, self._legal
        if legal and isinstance(move, Action) and move in legal:
            action = move
        else:
            action = find_move(game, self._state, move)
        if self._trail is None:
            for child in self._node.children:
                if child.action == action:
                    return self._enter(child)
            return self._grow(*game.apply(self._state, action), action)
        self._state, events = game.apply(self._state, action)
        self._legal = None
        self._trail.append(action)
        return self._report(events)

    def follow(self, *moves: Action | str) -> list[Explanation]:
        """Plays a line of moves, passing in the response windows between and after them.

        Raises IllegalAction at the first illegal move, and stays just before it.
        """
        happened = []
        for move in moves:
            for action in actions_to(self.game, self.state, move):
                happened += self.play(action)
        while can_pass(self.game, self.state):
            happened += self.play(PASS)
        return happened

    def why_not(self, move: Action | str) -> list[Explanation]:
        """Every reason why the move cannot be played now; empty if it can."""
        try:
            find_move(self.game, self.state, move)
        except IllegalAction as error:
            return list(error.reasons)
        return []

    def undo(self) -> bool:
        """Takes back one action. False at the start."""
        if self.node.parent is None:
            return False
        self._jump(self.node.parent)
        return True

    def redo(self) -> bool:
        """Plays again the action last taken back. False if there is none."""
        if self.node.latest is None:
            return False
        self._enter(self.node.latest)
        return True

    def restart(self) -> None:
        """Goes back to the start, keeping the lines already tried."""
        self._jump(self.root)

    def go_to(self, node: Node) -> None:
        for step in node.path()[1:]:
            assert step.parent is not None
            step.parent.latest = step
        self._jump(node)

    def _jump(self, node: Node) -> None:
        if node is not self.node:
            self.node = node
            self._observers.tell(self, [])

    def concede(self, player: int) -> list[Explanation]:
        """Ends the game as a loss for `player`, whoever is to move."""
        _check_player(player)
        if self.outcome is not None:
            raise self.game.refuse(Refusal("game-over", (self.game.objective,)))
        return self._grow(*self.game.concede(self.state, player))

    def adjust(self, state: State, note: str, then: tuple[Event, ...] = ()) -> list[Explanation]:
        """Puts a position set by a judge in place of this one, and logs that."""
        return self._grow(state, (Event("adjusted", (), {"note": note}), *then))

    def _grow(
        self, state: State, events: tuple[Event, ...], action: Action | None = None
    ) -> list[Explanation]:
        return self._enter(self.node.grow(state, events, action))

    def _enter(self, child: Node) -> list[Explanation]:
        self.node.latest = child
        self.node = child
        return self._report(child.events)

    def _report(self, events: tuple[Event, ...]) -> list[Explanation]:
        happened, wording = [], self.game.wording
        for event in events:
            # Filled in by hand, which takes half the time of `Explanation(event, wording)`.
            each = _blank(Explanation)
            each.event, each.wording, each.you = event, wording, None
            happened.append(each)
        if self._observers.callbacks:
            self._observers.tell(self, happened)
        return happened

    def phase_diagram(self) -> Diagram:
        """The game's phases with the present one lit, as a `graphviz.Digraph`."""
        from tutor.views import handouts

        return handouts.phases(self)

    def resolution_diagram(self, player: int | None = None) -> Diagram | None:
        """The present or latest attack and every response to it; None before any attack.

        With a `player`, this and the next two show only what that player may know.
        """
        from tutor.views import handouts

        return handouts.resolution(self, _viewer(player))

    def tree_diagram(self, player: int | None = None) -> Diagram:
        """Every line tried, with the present one marked."""
        from tutor.views import handouts

        return handouts.tree(self, _viewer(player))

    def board_diagram(self, player: int | None = None) -> Diagram:
        """The position as a picture, for a handout."""
        from tutor.views import handouts

        return handouts.board(self, _viewer(player))

    def __repr__(self) -> str:
        state = self.state
        status = "over" if state.outcome else f"{state.phase} phase, player {state.to_move} to move"
        # ipywidgets quotes this when it refuses a session as the child of a box.
        widget = "its widget is Table(session), from tutor.widgets"
        return f"<Session: {self.game.title}, turn {state.turn}, {status}; {widget}>"

    def _ipython_display_(self) -> None:
        from tutor.widgets.table import show_table

        show_table(self)


def _written_deal(
    game: Game, decks: Sequence[Deck], seed: int, switches: Switches, defences: int
) -> dict[str, object]:
    # Dealing needs nothing but the standard library; writing a deal down does.
    from tutor.files.deals import write_deal

    return write_deal(game, decks, seed, switches, defences)


def _check_player(player: object) -> None:
    if player not in (0, 1):
        raise TutorError(f"There is no player {player!r}.", "The players are 0 and 1.")


def _viewer(player: int | None) -> int | None:
    if player is not None:
        _check_player(player)
    return player
