"""A table without a screen: commands go in, and a view comes out."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from tutor.app.table.control.choices import Choice, choice_of
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.hand import Hand
from tutor.app.table.control.reach import Reach
from tutor.app.table.control.replay import Replay
from tutor.app.table.control.scene import Scene, scene_of
from tutor.app.table.control.seats import Seats
from tutor.app.table.control.turns import TurnTaker
from tutor.app.table.control.view import (
    Happening,
    Offer,
    Opponent,
    Powers,
    Sight,
    TableView,
)
from tutor.engine.errors import TutorError
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.playmat import Playmat
from tutor.engine.wording import player_name
from tutor.session.tree import Node

# The kind of event with which a game logs a pass.
PASSED = "passed"


class _Staged(NamedTuple):
    """The last scene, whose mat the next one starts from."""

    node: Node
    sight: Sight
    mat: Playmat
    scene: Scene


class TableController:
    """It keeps no clock: while `replying`, whoever draws calls `reply` after a pause of its own.

    Making one, and asking for its view, never moves the session.
    """

    def __init__(self, seats: Seats, guide: Guide) -> None:
        self.session, self.game = guide.session, guide.session.game
        self.seats, self.guide = seats, guide
        self.turns = TurnTaker(seats, guide)
        # The position that the last view showed.
        self._shown: Node | None = None
        # The position in which the opponent's move is on its way.
        self._replying_at: Node | None = None
        self.hand = Hand()
        self.replay: Replay | None = None
        self._staged: _Staged | None = None

    @property
    def replying(self) -> bool:
        return self._replying_at is self.session.node

    @property
    def is_behind(self) -> bool:
        """Whether the session has moved since the last view."""
        return self._shown is not self.session.node

    def carry_on(self) -> None:
        """Takes the passes that nobody need think about, and lets the opponent start on a move."""
        self.turns.take_passes()
        self._replying_at = self.session.node if self.turns.awaits_reply else None

    def pause(self) -> None:
        self._replying_at = None

    def reply(self) -> None:
        """Makes the opponent's move, if one is on its way."""
        if self.replying:
            self.pause()
            self.turns.take_reply()
            self.carry_on()

    def settle(self) -> None:
        """Carries on, with no pauses, until a person must choose or play stops."""
        self.carry_on()
        while self.replying:
            self.reply()

    def play(self, action: Action) -> bool:
        """A person's move. False, and nothing changes, unless it is on offer in the last view."""
        if self.is_behind or self.replay or action not in self.guide.offered():
            return False
        self.turns.play(action)
        self.carry_on()
        return True

    def read_move(self, text: str) -> Action:
        """The move that a person typed. Raises IllegalAction, with only what they may know."""
        position = self.seats.sight(self.session).position(self.game, self.session.state)
        action = find_move(self.game, position, text)
        if action not in self.guide.offered():
            cause = f"“{action}” is legal, but this exercise leaves that kind of move out."
            raise TutorError(cause)
        return action

    def wave(self) -> None:
        """Passes, and in every other window of this turn too."""
        if self._chooser() is not None:
            self.turns.wave()
            self.carry_on()

    def unwave(self) -> None:
        self.turns.waved.clear()

    def go_to(self, node: Node | None) -> bool:
        """Goes to another position of the move tree, and waits there."""
        if node is not None:
            self.turns.go_to(node)
            self.pause()
        return node is not None

    def undo(self) -> bool:
        return self.go_to(self.turns.last_decision())

    def redo(self) -> bool:
        if redone := self.go_to(self.turns.next_decision()):
            self.carry_on()
        return redone

    def restart(self) -> None:
        self.go_to(self.session.root)
        self.carry_on()

    def concede(self, player: int) -> bool:
        if conceded := player in self._conceders(self.seats.sight(self.session)):
            self.session.concede(player)
            self.pause()
        return conceded

    def select(self, key: str) -> None:
        """Shows a place in full, and plays nothing. The same again, or "", lets go."""
        self.view()
        self.hand.take(key)

    def touch(self, key: str) -> bool:
        """A tap on a place: a card, and then where it goes. Returns whether that made a move."""
        if (offer := self.view().offer) is None:
            self.hand.take(key)
            return False
        return self._make(self.hand.touch(offer.reach, key), key)

    def drop(self, card: str, onto: str) -> bool:
        """A card is dragged to a place. Returns whether that made a move."""
        offer = self.view().offer
        return offer is not None and self._make(self.hand.put(offer.reach, card, onto), onto)

    def _make(self, choice: Choice | None, onto: str) -> bool:
        player = self.session.to_move
        if choice is None or not self.play(choice.action):
            return False
        # A card that was played onto its target need not ask for it.
        aimed = choice.gesture.cards and onto not in choice.gesture.onto
        if aimed and self._chooser() == player and (pick := self._pick_at(onto)):
            self.turns.play(pick)
            self.carry_on()
        return True

    def _pick_at(self, key: str) -> Action | None:
        position = self.seats.sight(self.session).position(self.game, self.session.state)
        asked = (each for each in self.guide.offered() if self.game.verbs[each.verb].sub_choice)
        choices = (choice_of(self.game, position, action) for action in asked)
        return next((c.action for c in choices if c.gesture[:2] == ((), (key,))), None)

    def start_replay(self) -> None:
        self.view()
        self.hand = Hand()
        replay = Replay(self.turns, self.seats.sight(self.session).you)
        self.replay = replay if replay.length else None

    def advance_replay(self) -> None:
        """Its last step leads to the present position, and so ends it."""
        if self.replay:
            self.replay.at += 1
            if self.replay.at == self.replay.length:
                self.replay = None

    def view(self) -> TableView:
        game, session, guide = self.game, self.session, self.guide
        if self.is_behind:
            self._shown, self.hand, self.replay = session.node, Hand(), None
            self.seats.arrived(session)
            guide.arrived()
        sight, replay = self.seats.sight(session), self.replay
        node = replay.node if replay else session.node
        position = sight.position(game, node.state)
        mat = game.playmat(position)
        player = None if replay else self._chooser()
        reach = None
        if player is not None:
            choices = [choice_of(game, position, action) for action in guide.offered()]
            reach = Reach(game, position, mat, player, choices)
        selection = self.hand.selection(mat, reach)
        return TableView(
            game=game,
            node=node,
            sight=sight,
            position=position,
            mat=mat,
            light=guide.light,
            stopped=guide.stopped and not replay,
            selection=selection,
            lit=selection.reach or frozenset((*guide.lit, *reach.picks) if reach else ()),
            offer=None if player is None or reach is None else self._offer(player, reach),
            rebuff=self.hand.rebuff,
            opponent=self._opponent(),
            replayed=(replay.at, replay.length) if replay else None,
            scene=self._scene_at(node, sight, mat),
            hand_over=self.seats.hand_over(session),
            recent=self._recent(sight),
            powers=self._powers(sight),
            foretells=guide.foretells,
            allows=guide.allows,
        )

    def narration(self, view: TableView, since: Node | None = None) -> str:
        """What has just happened and what is asked now, for someone who cannot see it."""
        steps = (step for step in view.recent if since is None or step.node.depth > since.depth)
        said = [view.say(event) for step in steps for event in step.events]
        said.append(self.guide.remark)
        if view.hand_over:
            said.append(f"Pass the screen to {player_name(view.hand_over.player)}.")
        if not view.stopped and view.opponent is not Opponent.MOVING:
            said.append(view.prompt)
        return " ".join(filter(None, said))

    def _chooser(self) -> int | None:
        """The person at this screen who is to choose a move, if one is."""
        player = self.session.to_move
        if player is None or not self.seats.by_hand(player):
            return None
        return None if self.seats.sight(self.session).covered or self.guide.stopped else player

    def _opponent(self) -> Opponent:
        if self.replay:
            return Opponent.PAUSED if self.replay.paused else Opponent.MOVING
        if self.replying:
            return Opponent.MOVING
        return Opponent.PAUSED if self.turns.awaits_reply else Opponent.NOT_TO_MOVE

    def _scene_at(self, node: Node, sight: Sight, mat: Playmat) -> Scene:
        def mat_at(earlier: Node) -> Playmat:
            if last and (last.node, last.sight) == (earlier, sight):
                return last.mat
            return self.game.playmat(sight.position(self.game, earlier.state))

        if (last := self._staged) is None or (last.node, last.sight) != (node, sight):
            scene = scene_of(self.game, self.turns.beat(node), mat, mat_at)
            last = self._staged = _Staged(node, sight, mat, scene)
        return last.scene

    def _offer(self, player: int, reach: Reach) -> Offer:
        about, menu = self.hand.menu(reach)
        advised = self.guide.pointed
        pointed = next((choice for choice in reach.choices if choice.action == advised), None)
        return Offer(
            player,
            [*about, *menu.pinned],
            menu.leading_with(pointed) if pointed else menu,
            reach,
            previews={choice.action: self.guide.preview(choice.action) for choice in menu.shown},
            relevant=bool(about),
            in_window=any(choice.action == PASS for choice in reach.choices),
            waved=self.turns.is_waved(player),
            footnote=self.guide.footnote,
            pointed=pointed,
        )

    def _recent(self, sight: Sight) -> list[Happening]:
        """Passes are left to the log, unless nothing else has happened."""
        steps = [
            Happening(
                node,
                [sight.event(event) for event in node.events],
                self.guide.caption(node) or self.turns.reasons.get(node, ""),
            )
            for node in (self.replay.steps if self.replay else self.turns.recent())
        ]
        news = [s._replace(events=[e for e in s.events if e.kind != PASSED]) for s in steps]
        return [step for step in news if step.events] or [step for step in steps if step.events]

    def _powers(self, sight: Sight) -> Powers:
        session, guide = self.session, self.guide
        at_rest = sight.covered or guide.stopped or session.outcome is not None
        return Powers(
            undo=self.turns.last_decision() is not None,
            redo=session.node.latest is not None,
            replay=session.node.parent is not None and not (self.replay or sight.covered),
            # On an open board always; in a live game, where some card's text is not automated.
            adjust=not (guide.moves_only or at_rest)
            and (sight.viewer is None or self._has_manual_text),
            conceders=self._conceders(sight),
        )

    def _conceders(self, sight: Sight) -> tuple[int, ...]:
        if self.guide.moves_only or sight.covered or self.session.outcome is not None:
            return ()
        return tuple(p for p in (0, 1) if self.seats.by_hand(p) and sight.viewer in (None, p))

    @cached_property
    def _has_manual_text(self) -> bool:
        state = self.session.root.state
        cards = {card for player in (0, 1) for card in self.game.cards(state, player)}
        return not all(skill.automated for card in cards for skill in card.skills)
