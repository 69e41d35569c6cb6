"""A whole game, against a bot or on a shared screen, with previews and a review at the end."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Reply, Versus
from tutor.engine.notation import PASS, Action
from tutor.learn.bots import Bot
from tutor.learn.hints import Adviser, GameHint
from tutor.learn.preview import could_sway_attack, preview
from tutor.learn.review import Miss, Review
from tutor.session.lines import can_pass
from tutor.session.session import Session
from tutor.session.tree import Node

# After a reload, the bot thinks again about this many of its moves to say why it made them.
_RECALLED = 6
# The engine's steps that the review takes before the table is drawn again.
_REVIEWED = 400


class ReviewView(NamedTuple):
    over: bool
    # At the end all of them; before, those of this position. Each has its place in `misses`.
    misses: Sequence[tuple[int, Miss]]
    # The turn from which the moves are known, if that is not the first; else 0.
    known_from: int
    has_moves: bool
    finished: bool


class MatchGuide(Guide):
    light = True

    def __init__(self, session: Session, people: Sequence[int] = (0, 1)) -> None:
        super().__init__(session)
        self.people = people
        self.previews = False
        # Whether play stops in every window, or only where a card would change an attack.
        self.stops = True
        self.review: Review | None = None
        self.hinted: GameHint | None = None
        self._adviser = Adviser(session.game)
        self._shown: Node | None = None
        # After a reload, the game may have ended on another line than this one.
        self._searched = False
        self._previewed: dict[Action, str] = {}

    @property
    def foretells(self) -> bool:
        return self.previews

    @property
    def pointed(self) -> Action | None:
        return self.hinted.option.action if self.hinted else None

    def hint(self) -> GameHint:
        node = self.session.node
        self.hinted = self.hinted or self._adviser.hint(node.state, _made(node))
        return self.hinted

    def go_on_reviewing(self) -> None:
        if self.review:
            self.review.advance(_REVIEWED)

    def arrived(self) -> None:
        self._shown = end = self.session.node
        self._previewed, self.hinted = {}, None
        while end.latest is not None:
            end = end.latest
        if not (end.state.outcome or self._searched):
            end = _an_ending(self.session.root) or end
        self._searched = True
        if end.state.outcome and not (self.review and self.review.end is end):
            self.review = Review(self.session.game, end, self.people)
            self.go_on_reviewing()

    def offered(self) -> Sequence[Action]:
        """A lone pass is taken by the table, which spares a dozen prompts a turn."""
        game, node = self.session.game, self.session.node
        # A window that is already on the screen, after an undo, keeps all its moves.
        if self.stops or node is self._shown or not can_pass(game, node.state):
            return super().offered()
        view = game.view(node.state, node.state.to_move)
        return super().offered() if could_sway_attack(game, view) else (PASS,)

    def preview(self, action: Action) -> str:
        if not self.previews:
            return ""
        if action not in self._previewed:
            game, state = self.session.game, self.session.state
            self._previewed[action] = preview(game, game.view(state, state.to_move), action)
        return self._previewed[action]

    def view(self, viewer: int | None) -> ReviewView | None:
        """None until the game has ended on some line. Nobody is shown another's options."""
        if (review := self.review) is None:
            return None
        node, start = self.session.node, self.session.root.state.turn
        over = node.state.outcome is not None
        misses = [
            (at, miss)
            for at, miss in enumerate(review.misses)
            if (over or miss.node is node) and viewer in (None, miss.node.state.to_move)
        ]
        known_from, has_moves = start if start > 1 else 0, review.end.parent is not None
        return ReviewView(over, misses, known_from, has_moves, review.finished)


def _an_ending(root: Node) -> Node | None:
    nodes = [root]
    for node in nodes:
        nodes += node.children
    return next((node for node in nodes if node.state.outcome), None)


def _made(node: Node) -> list[Action]:
    """What the player to move has done in this turn, on the line to `node`."""
    made, state = [], node.state
    while node.parent and node.parent.state.turn == state.turn:
        if node.action and node.mover == state.to_move:
            made.append(node.action)
        node = node.parent
    return made


def _choice(bot: Bot, node: Node) -> Reply:
    action, reason = bot.choose(node.state, made=_made(node))
    return Reply(action, f"The bot: “{reason}”")


def against_bot(guide: MatchGuide, bot: Bot, seat: int) -> TableController:
    """Seats the bot opposite `seat`, in a game that may be under way."""
    controller = TableController(Versus(seat, partial(_choice, bot)), guide)
    turns = controller.turns
    if not guide.stops:
        path = guide.session.node.path()
        turns.skip(node.parent for node in path if node.parent and node.action == PASS)
    for node in turns.recent()[-_RECALLED:]:
        if node.parent and node.mover == 1 - seat and node.action != PASS:
            action, reason = _choice(bot, node.parent)
            if action == node.action:
                turns.reasons[node] = reason
    return controller
