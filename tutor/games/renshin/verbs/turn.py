"""The moves that run the turn itself: the mulligan, trading cards, and passing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutor.engine.events import Against, Event, Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.declarations import take_up_next
from tutor.games.renshin.flow import pass_priority
from tutor.games.renshin.hand import hand_of
from tutor.games.renshin.phases import PHASE
from tutor.games.renshin.spots import hand_spots
from tutor.games.renshin.state import HAND, State
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.turn import begin_end_phase, begin_turn
from tutor.games.renshin.verbs.base import Move, in_hand, mover


class Keep(Move):
    word, usage, rules, called = "keep", "keep", ("RS-5.6",), "Keeping a hand"

    def make(self, play: Transition, action: Action) -> None:
        play.tell("kept", self.rules, player=play.active)
        self.decided(play)

    def decided(self, play: Transition) -> None:
        if play.active == 0:
            play.active = 1
        else:
            begin_turn(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("Keep this hand")


class Mulligan(Keep):
    word, usage, called = "mulligan", "mulligan", "A mulligan"

    def make(self, play: Transition, action: Action) -> None:
        side = play.sides[play.active]
        deck, play.chance = play.chance.shuffle(side.hand + side.deck)
        play.change(play.active, hand=(), deck=deck)
        play.tell("mulligan", ("RS-5.6", "R8"), player=play.active)
        play.draw(play.active, HAND, "drew", self.rules)
        self.decided(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("Mulligan: shuffle back and draw 5", "once")


_TRADED = Refusal("traded-already", ("RS-6.3", "R14"))
_NO_DECK = Refusal("trade-needs-deck", ("RS-6.3", "R14"))


class Discard(Move):
    word, usage, rules, called = "discard", "discard Card", ("RS-6.3",), "Trading two cards for one"

    def candidates(self, state: State) -> Iterable[Action]:
        actions, word = [], self.word
        for held in hand_of(state.sides[state.to_move or 0].hand).distinct:
            actions.append(held.discards[word])
        return actions

    def barred(self, state: State) -> Against:
        """No refusal depends on which card it is."""
        side = state.sides[state.to_move or 0]
        against: Against = ()
        if state.discarded:
            against += (_TRADED,)
        if len(side.hand) < 2:
            against += (Refusal("trade-needs-two", self.rules),)
        if not side.deck:
            against += (_NO_DECK,)
        return against

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        yield from self.barred(state)

    def legal(self, state: State) -> Iterable[Action]:
        return () if self.barred(state) else self.candidates(state)

    def sensible(self, state: State, action: Action) -> bool:
        return in_hand(state, action.subject) is state.sides[mover(state)].hand[0]

    def make(self, play: Transition, action: Action) -> None:
        card = in_hand(play, action.subject)
        play.discard(play.active, card)
        play.tell("discarded", self.rules, player=play.active, card=card)
        play.stage, play.discarded = "discard", True

    def label(self, state: State, action: Action) -> Label:
        card = in_hand(state, action.subject)
        spots = hand_spots(state, mover(state), card)
        return Label(f"Discard {card} and one more", "draw 1", "Trade two cards for one", spots)


class DiscardSecond(Discard):
    word, usage, called = "and", "and Card", "Naming the second card to discard"
    sub_choice = True

    def barred(self, state: State) -> Against:
        return ()

    def make(self, play: Transition, action: Action) -> None:
        super().make(play, action)
        play.stage = "main"
        play.draw(play.active, 1, "drew", self.rules)

    def label(self, state: State, action: Action) -> Label:
        label = super().label(state, action)
        return label._replace(text=f"Also discard {in_hand(state, action.subject)}")


@lru_cache(maxsize=8)
def _done(player: int, phase: str) -> Event:
    # Read strictly, passing the Jingle Phase would pass the Attack Phase with it.
    rules = (*Next.rules, "R18") if phase == "jingle" else Next.rules
    return Event("phase-done", rules, {"player": player, "phase": PHASE[phase].name})


class Next(Move):
    word, usage, rules, called = "next", "next", ("RS-15.4",), "Going on to the next phase"

    def make(self, play: Transition, action: Action) -> None:
        if play.waiting:
            take_up_next(play)
            return
        play.events.append(_done(play.active, play.phase))
        play.open_window("closing", 1 - play.active)

    def label(self, state: State, action: Action) -> Label:
        if state.waiting and state.phase == "attack":
            return Label("Declare no more, and settle the attacks")
        if state.waiting:
            return Label(f"Settle attack {state.waiting[0].number}")
        ways = [way.to for way in PHASE[state.phase].exits if way.on == "next"]
        return Label(f"Go to the {PHASE[ways[0]].name} Phase" if ways else "Next phase")


_ENDED = [Event("to-end-phase", ("RS-15.4",), {"player": player}) for player in (0, 1)]


class End(Move):
    word, usage, rules, called = "end", "end", ("RS-15.4",), "Ending the turn"

    def make(self, play: Transition, action: Action) -> None:
        play.events.append(_ENDED[play.active])
        begin_end_phase(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("End the turn")


_PASS_RULES = ("RS-13.5", "R48")
# The commonest event of all, so it is made once.
_PASSED = [Event("passed", _PASS_RULES, {"player": player}) for player in (0, 1)]


class Pass(Move):
    word, usage, rules, called = "pass", "pass", _PASS_RULES, "Passing"

    def make(self, play: Transition, action: Action) -> None:
        play.events.append(_PASSED[play.priority])
        pass_priority(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("Pass: play nothing now")


VERBS = (Keep(), Mulligan(), Discard(), DiscardSecond(), Next(), End(), Pass())
