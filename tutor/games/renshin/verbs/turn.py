"""The moves that run the turn itself: the mulligan, trading cards, and passing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.events import Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.draft import Draft
from tutor.games.renshin.flow import open_window, pass_priority
from tutor.games.renshin.phases import PHASE
from tutor.games.renshin.spots import hand_spots
from tutor.games.renshin.state import HAND, State
from tutor.games.renshin.turn import begin_end_phase, begin_turn
from tutor.games.renshin.verbs.base import Move, in_hand, mover, naming


class Keep(Move):
    word, usage, rules, called = "keep", "keep", ("RS-5.6",), "Keeping a hand"

    def make(self, draft: Draft, action: Action) -> None:
        draft.tell("kept", self.rules, player=draft.active)
        self.decided(draft)

    def decided(self, draft: Draft) -> None:
        if draft.active == 0:
            draft.active = 1
        else:
            begin_turn(draft)

    def label(self, state: State, action: Action) -> Label:
        return Label("Keep this hand")


class Mulligan(Keep):
    word, usage, called = "mulligan", "mulligan", "A mulligan"

    def make(self, draft: Draft, action: Action) -> None:
        side = draft.sides[draft.active]
        deck, draft.chance = draft.chance.shuffle(side.hand + side.deck)
        draft.change(draft.active, hand=(), deck=deck)
        draft.tell("mulligan", ("RS-5.6", "R8"), player=draft.active)
        draft.draw(draft.active, HAND, "drew", self.rules)
        self.decided(draft)

    def label(self, state: State, action: Action) -> Label:
        return Label("Mulligan: shuffle back and draw 5", "once")


class Discard(Move):
    word, usage, rules, called = "discard", "discard Card", ("RS-6.3",), "Trading two cards for one"

    def candidates(self, state: State) -> Iterable[Action]:
        return [naming(self.word, ref) for ref in in_hand(state)]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        side = state.sides[mover(state)]
        if state.discarded:
            yield Refusal("traded-already", ("RS-6.3", "R14"))
        if len(side.hand) < 2:
            yield Refusal("trade-needs-two", self.rules)
        if not side.deck:
            yield Refusal("trade-needs-deck", ("RS-6.3", "R14"))

    def legal(self, state: State) -> Iterable[Action]:
        # No refusal depends on which card it is.
        return () if any(self.refusals(state, Action(self.word))) else self.candidates(state)

    def sensible(self, state: State, action: Action) -> bool:
        return action.subject == next(iter(in_hand(state)))

    def make(self, draft: Draft, action: Action) -> None:
        card = in_hand(draft)[action.subject]
        draft.take(draft.active, "hand", card)
        draft.bury(draft.active, (card,))
        draft.tell("discarded", self.rules, player=draft.active, card=card)
        draft.stage, draft.discarded = "discard", True

    def label(self, state: State, action: Action) -> Label:
        card = in_hand(state)[action.subject]
        spots = hand_spots(state, mover(state), card)
        return Label(f"Discard {card} and one more", "draw 1", "Trade two cards for one", spots)


class DiscardSecond(Discard):
    word, usage, called = "and", "and Card", "Naming the second card to discard"
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        return iter(())

    def make(self, draft: Draft, action: Action) -> None:
        super().make(draft, action)
        draft.stage = "main"
        draft.draw(draft.active, 1, "drew", self.rules)

    def label(self, state: State, action: Action) -> Label:
        label = super().label(state, action)
        return label._replace(text=f"Also discard {in_hand(state)[action.subject]}")


class Next(Move):
    word, usage, rules, called = "next", "next", ("RS-15.4",), "Going on to the next phase"

    def make(self, draft: Draft, action: Action) -> None:
        # Read strictly, passing the Jingle Phase would pass the Attack Phase with it.
        rules = (*self.rules, "R18") if draft.phase == "jingle" else self.rules
        draft.tell("phase-done", rules, player=draft.active, phase=PHASE[draft.phase].name)
        open_window(draft, "closing", 1 - draft.active)

    def label(self, state: State, action: Action) -> Label:
        ways = [way.to for way in PHASE[state.phase].exits if way.on == "next"]
        return Label(f"Go to the {PHASE[ways[0]].name} Phase" if ways else "Next phase")


class End(Move):
    word, usage, rules, called = "end", "end", ("RS-15.4",), "Ending the turn"

    def make(self, draft: Draft, action: Action) -> None:
        draft.tell("to-end-phase", self.rules, player=draft.active)
        begin_end_phase(draft)

    def label(self, state: State, action: Action) -> Label:
        return Label("End the turn")


class Pass(Move):
    word, usage, rules, called = "pass", "pass", ("RS-13.5", "R48"), "Passing"

    def make(self, draft: Draft, action: Action) -> None:
        draft.tell("passed", self.rules, player=draft.priority)
        pass_priority(draft)

    def label(self, state: State, action: Action) -> Label:
        return Label("Pass: play nothing now")


VERBS = (Keep(), Mulligan(), Discard(), DiscardSecond(), Next(), End(), Pass())
