"""The steps that move cards between deck, hand and discards, and those that look at cards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from tutor.engine.cards import Card
from tutor.engine.effects.model import Term
from tutor.engine.effects.progress import StepProgress
from tutor.engine.effects.survey import fits
from tutor.engine.events import Event, Gist

C = TypeVar("C", bound=Card)
Rules = tuple[str, ...]
# The steps in which a player picks cards, one at a time, and those that need no pick.
PICKING = ("discard", "tuck", "recover", "search", "dig", "reorder", "scry")
AT_ONCE = (
    "draw",
    "refill",
    "discard-random",
    "discard-hand",
    "unhand",
    "mill",
    "peek",
    "peek-hand",
)
_FROM_THE_TOP = ("dig", "reorder", "scry")


class Side(Protocol):
    @property
    def hand(self) -> tuple[Card, ...]: ...

    @property
    def deck(self) -> tuple[Card, ...]: ...


class Effect(Protocol):
    @property
    def player(self) -> int: ...

    @property
    def card(self) -> Card: ...

    @property
    def progress(self) -> StepProgress: ...


class Position(Protocol):
    @property
    def sides(self) -> Sequence[Side]: ...


class Table(Position, Protocol):
    events: list[Event]

    def change(self, player: int, **fields: object) -> None: ...

    def revise(self, **fields: object) -> None: ...

    def tell(self, kind: str, rules: Rules, gist: Gist = ..., /, **facts: object) -> None: ...

    def confide(self, kind: str, rules: Rules, player: int, cards: tuple[object, ...]) -> None: ...


T = TypeVar("T", bound=Table)


def without(cards: tuple[C, ...], card: Card) -> tuple[C, ...]:
    """The pile with one copy of the card taken out."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def owner_of(effect: Effect, step: Term) -> int:
    """Whose cards the step is about, and so who picks among them."""
    return 1 - effect.player if step.opponent else effect.player


def in_order(cards: Sequence[C]) -> tuple[C, ...]:
    """As they are shown to one who searches them, which tells nothing of their order."""
    return tuple(sorted(cards, key=lambda card: (card.folded, card.fingerprint)))


def searches(step: Term) -> bool:
    return step.op == "search" or (step.second is not None and step.word == "deck")


def needs_consent(step: Term) -> bool:
    """A player who may decline to look through the deck says so before seeing it."""
    return step.optional and (searches(step) or step.op in _FROM_THE_TOP)


def deck_as_seen(
    deck: tuple[C, ...], masked: tuple[C, ...], progress: StepProgress
) -> tuple[C, ...]:
    """The deck for its owner, while a step is waiting for a pick from it."""
    if progress.step and searches(progress.step) and not progress.step.optional:
        return in_order(deck)
    return deck[: progress.seen] + masked[progress.seen :]


def may_stop(step: Term) -> bool:
    """Nobody can check that a hidden pile holds no such card, so its player may take none."""
    cards = step.second
    narrowed = cards is not None and (cards.traits or cards.noun != "card")
    hidden = searches(step) or step.op == "dig"
    return step.op == "scry" or bool(cards and cards.up_to) or bool(hidden and narrowed)


class Piles(ABC, Generic[T]):
    # The field of a side that holds its discards, top first.
    discards: ClassVar[str]
    # The interpretations on searching and looking, and on discarding.
    on_looking: ClassVar[str]
    on_discarding: ClassVar[str]

    @abstractmethod
    def draw(self, play: T, player: int, count: int, rules: Rules) -> None: ...

    @abstractmethod
    def shuffled(self, play: T, cards: tuple[Card, ...]) -> tuple[Card, ...]: ...

    def _pile(self, position: Position, player: int) -> tuple[Card, ...]:
        cards: tuple[Card, ...] = getattr(position.sides[player], self.discards)
        return cards

    def _bury(self, play: T, player: int, cards: tuple[Card, ...], **zones: object) -> None:
        play.change(player, **zones, **{self.discards: cards[::-1] + self._pile(play, player)})

    def at_once(self, play: T, effect: Effect, step: Term, rules: Rules) -> bool:
        """Carries out a step of `AT_ONCE`, and says whether it was done in full."""
        player = owner_of(effect, step)
        hand, deck, count = play.sides[player].hand, play.sides[player].deck, step.amount
        if step.op in ("draw", "refill"):
            count -= len(hand) if step.op == "refill" else 0
            if count > 0:
                self.draw(play, player, count, rules)
            else:
                play.tell("nothing-to-draw", rules, player=player)
            return count <= len(deck)
        if step.op in ("peek", "peek-hand"):
            seen = deck[:count] if step.op == "peek" else hand
            self.look(play, effect.player, player, step.op, seen, rules)
            return bool(seen)
        if step.op == "unhand":
            play.change(player, hand=(), deck=self.shuffled(play, deck + hand))
            play.tell("unhand", (*rules, self.on_looking), player=player, count=len(hand))
            return True
        if step.op == "mill":
            self._bury(play, player, gone := deck[:count], deck=deck[count:])
        else:
            gone = hand if step.op == "discard-hand" else self.shuffled(play, hand)[:count]
            for card in gone:
                hand = without(hand, card)
            self._bury(play, player, gone, hand=hand)
        kind = step.op if gone else "nothing-to-lose"
        play.tell(kind, (*rules, self.on_discarding), player=player, cards=gone)
        return len(gone) >= count

    def look(
        self, play: T, player: int, owner: int, kind: str, cards: tuple[Card, ...], rules: Rules
    ) -> None:
        if cards:
            facts = {"player": player, "owner": owner, "count": len(cards)}
            play.events.append(Event(kind, (*rules, self.on_looking), facts, {"cards": cards}))
        else:
            play.tell("nothing-to-see", rules, player=player)

    def recover_self(self, play: T, effect: Effect, rules: Rules) -> bool:
        if found := effect.card in self._pile(play, effect.player):
            self._recover(play, effect.player, effect.card, rules)
        return found

    def _recover(self, play: T, player: int, card: Card, rules: Rules) -> None:
        left = {self.discards: without(self._pile(play, player), card)}
        play.change(player, hand=(*play.sides[player].hand, card), **left)
        play.tell("recovered", rules, player=player, card=card)

    # Steps with picks

    def opening(self, position: Position, effect: Effect, step: Term) -> StepProgress:
        """The progress with which a step of `PICKING` begins."""
        deck = position.sides[effect.player].deck
        seen = min(step.amount, len(deck)) if step.op in _FROM_THE_TOP else 0
        left = (
            step.second.number if step.second else seen if step.op in _FROM_THE_TOP else step.amount
        )
        return effect.progress._replace(step=step, left=left, seen=seen)

    def begin(self, play: T, effect: Effect, rules: Rules) -> None:
        if seen := play.sides[effect.player].deck[: effect.progress.seen]:
            self.look(play, effect.player, effect.player, "peek", seen, rules)

    def pool(self, position: Position, effect: Effect, step: Term) -> tuple[Card, ...]:
        """The cards that the next pick may be. A game's own step names its zone in `word`."""
        progress, side = effect.progress, position.sides[owner_of(effect, step)]
        if not progress.left:
            return ()
        if step.op == "discard":
            return side.hand
        if step.op in _FROM_THE_TOP:
            placed = progress.seen - progress.left if step.op == "reorder" else 0
            cards = side.deck[placed : progress.seen]
        elif searches(step):
            cards = in_order(side.deck)
        elif step.word == "hand":
            cards = side.hand
        else:
            cards = self._pile(position, effect.player)
            # A card that is played is among the discards already, but has not finished.
            if effect.card in cards and not effect.card.stays:
                cards = without(cards, effect.card)
        return tuple(card for card in cards if not step.second or fits(card, step.second))

    def must_wait(self, position: Position, effect: Effect, step: Term) -> bool:
        """Whether going on without asking would tell the opponent something of hidden cards."""
        progress, side = effect.progress, position.sides[owner_of(effect, step)]
        if not progress.left:
            return False
        if step.word == "hand":
            return not all(card.inert for card in side.hand)
        if step.op == "discard":
            return len(side.hand) > 1 and not all(card.inert for card in side.hand)
        if step.op == "reorder":
            return progress.left > 1
        return bool(side.deck if searches(step) else progress.seen)

    def take(self, play: T, effect: Effect, step: Term, card: Card, rules: Rules) -> None:
        player, progress = owner_of(effect, step), effect.progress
        hand, deck, seen = play.sides[player].hand, play.sides[player].deck, progress.seen
        looking = (*rules, self.on_looking)
        if step.op == "discard":
            self._bury(play, player, (card,), hand=without(hand, card))
            play.tell("discarded", rules, player=player, card=card)
        elif step.op == "recover":
            self._recover(play, player, card, rules)
        elif step.op == "tuck":
            play.change(player, hand=without(hand, card), deck=(*deck, card))
            play.confide("tucked", looking, player, (card,))
        elif step.op == "reorder":
            placed = seen - progress.left
            play.change(player, deck=(*deck[:placed], card, *without(deck[placed:], card)))
            play.confide("put-back", looking, player, (card,))
        elif step.op == "scry":
            play.change(player, deck=(*without(deck, card), card))
            play.confide("put-under", looking, player, (card,))
            seen -= 1
        else:
            play.change(player, deck=without(deck, card), hand=(*hand, card))
            seen = max(0, seen - 1)
            assert step.second
            if step.op == "search" or step.second.traits or step.second.noun != "card":
                play.tell("found", looking, player=player, card=card)
            else:
                play.confide("kept-card", looking, player, (card,))
        play.revise(progress=progress._replace(left=progress.left - 1, started=True, seen=seen))

    def finish(self, play: T, effect: Effect, step: Term, rules: Rules) -> bool:
        """Puts the deck in order again, and says whether the step was done in full."""
        player, progress = effect.player, effect.progress
        deck = play.sides[player].deck
        if (searches(step) or step.word == "shuffled") and deck:
            play.change(player, deck=self.shuffled(play, deck))
            play.tell("reshuffled", (*rules, self.on_looking), player=player)
        elif step.word == "buried" and progress.seen:
            self._bury(play, player, rest := deck[: progress.seen], deck=deck[progress.seen :])
            play.tell("mill", (*rules, self.on_discarding), player=player, cards=rest)
        elif step.op == "dig" and progress.seen:
            play.change(player, deck=deck[progress.seen :] + deck[: progress.seen])
            play.tell("rest-under", (*rules, self.on_looking), player=player, count=progress.seen)
        optional = step.op == "scry" or bool(step.second and step.second.up_to)
        return not progress.left or (optional and progress.started)
