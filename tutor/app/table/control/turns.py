"""Moves the game along between one person's decision and the next, and back again."""

from __future__ import annotations

from collections.abc import Iterable

from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Reply, Seats
from tutor.engine.notation import PASS, Action
from tutor.session.lines import can_pass
from tutor.session.start import must_pass
from tutor.session.tree import Node

# "What just happened" goes back no further than this many steps; the log has the rest.
RECENT_STEPS = 24


class TurnTaker:
    def __init__(self, seats: Seats, guide: Guide) -> None:
        self.session, self.seats, self.guide = guide.session, seats, guide
        self.reasons: dict[Node, str] = {}
        # For each player, the turn in which they asked not to be prompted again.
        self.waved: dict[int, int] = {}
        # The windows in which the table passed for a person.
        self._skipped: set[Node] = set()
        self._thought: tuple[Node, Reply] | None = None

    @property
    def awaits_reply(self) -> bool:
        player = self.session.to_move
        return player is not None and not self.seats.by_hand(player) and not self.guide.stopped

    def is_waved(self, player: int) -> bool:
        return self.waved.get(player) == self.session.state.turn

    def play(self, action: Action) -> None:
        self._skipped.discard(self.session.node)
        self.session.play(action)
        self.guide.chosen()

    def skip(self, windows: Iterable[Node]) -> None:
        """Undo and redo step over these from now on."""
        self._skipped.update(windows)

    def wave(self) -> None:
        """The player to move passes now, and in every other window of this turn."""
        session = self.session
        if session.to_move is not None and can_pass(session.game, session.state):
            self.waved[session.to_move] = session.state.turn
            self.play(PASS)

    def take_passes(self) -> None:
        """Passes at once for whoever would only pass, so that no pause tells of a hand."""
        session, guide = self.session, self.guide
        while can_pass(session.game, session.state) and not guide.stopped:
            assert session.to_move is not None
            if self.awaits_reply:
                if session.legal_actions() != (PASS,) and self._reply().action != PASS:
                    return
            elif self.is_waved(session.to_move) or (
                self.seats.takes_forced_passes and tuple(guide.offered()) == (PASS,)
            ):
                self._skipped.add(session.node)
            else:
                return
            session.play(PASS)

    def _reply(self) -> Reply:
        node, seat = self.session.node, self.session.to_move
        if self._thought is None or self._thought[0] is not node:
            player = None if seat is None else self.seats.player(seat)
            assert player is not None
            self._thought = node, player(node)
        return self._thought[1]

    def take_reply(self) -> None:
        action, reason = self._reply()
        self.session.play(action)
        if reason:
            self.reasons[self.session.node] = reason

    def is_decision(self, node: Node) -> bool:
        """Whether a person had a real choice to make here."""
        player = node.state.to_move
        return (
            player is not None
            and self.seats.by_hand(player)
            and node not in self._skipped
            and not (self.seats.takes_forced_passes and must_pass(self.session.game, node.state))
        )

    def last_decision(self) -> Node | None:
        node = self.session.node.parent
        while node is not None and not self.is_decision(node):
            node = node.parent
        return node

    def next_decision(self) -> Node | None:
        node = self.session.node.latest
        while node is not None and node.latest is not None and not self.is_decision(node):
            node = node.latest
        return node

    def go_to(self, node: Node) -> None:
        self.waved.clear()
        self.session.go_to(node)

    def starts_beat(self, node: Node) -> bool:
        """Whether the step is shown by itself. A pass that took no thought joins the one before."""
        return node.parent is None or node.action != PASS or self.is_decision(node.parent)

    def beat(self, node: Node) -> list[Node]:
        """The steps that are shown as one, up to `node`."""
        nodes = [node]
        while node.parent is not None and not self.starts_beat(node):
            nodes.append(node := node.parent)
        return nodes[::-1]

    def recent(self) -> list[Node]:
        """The steps since the last decision that was more than a pass, that one included."""
        nodes = [node := self.session.node]
        while node.parent is not None and len(nodes) < RECENT_STEPS:
            if node.action != PASS and self.is_decision(node.parent):
                break
            nodes.append(node := node.parent)
        return nodes[::-1]
