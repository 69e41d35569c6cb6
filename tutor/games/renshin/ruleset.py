"""The rules of Renshin Sclash, as the engine runs them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tutor.engine.cards import Card as AnyCard
from tutor.engine.cards import Catalog, Deck
from tutor.engine.chance import Chance
from tutor.engine.document import Doc
from tutor.engine.effects.piles import deck_as_seen
from tutor.engine.events import Event, Outcome, Refusal
from tutor.engine.game import Ruleset, Step
from tutor.engine.naming import Sighting
from tutor.engine.notation import PASS, Action
from tutor.engine.phases import Phase
from tutor.engine.playmat import Face, Playmat
from tutor.engine.switches import Switches
from tutor.games.renshin import listing, snapshot
from tutor.games.renshin.board import BoardReader
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import step_of, zone_of
from tutor.games.renshin.field import playing, riders
from tutor.games.renshin.flow import settle
from tutor.games.renshin.harm import count_of
from tutor.games.renshin.phases import (
    PHASES,
    phases_under,
)
from tutor.games.renshin.playmat import attack_of, face_of, playmat_of
from tutor.games.renshin.setup import new_game
from tutor.games.renshin.sightings import sightings
from tutor.games.renshin.state import SHIELDS, PendingEffect, Side, State
from tutor.games.renshin.stats import STATS
from tutor.games.renshin.survey import stat_of
from tutor.games.renshin.switches import SWITCHES
from tutor.games.renshin.timing import mistimed
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.verbs import VERBS
from tutor.games.renshin.vocabulary import SUMMONS

_MAKE = {word: verb.make for word, verb in VERBS.items()}


def _masked(side: Side, hand_shown: bool) -> Side:
    hidden = Card.hidden()
    return side._replace(
        hand=side.hand if hand_shown else (hidden,) * len(side.hand),
        deck=(hidden,) * len(side.deck),
        shields=tuple(card and hidden for card in side.shields),
        realities=(hidden,) * len(side.realities),
    )


def _being_summoned(pending: PendingEffect) -> Card | None:
    """The card that has been shown for a special summon, though it is still in the hand."""
    step = step_of(pending)
    card = pending.card if step.op == "summon-self" else pending.picked
    return (
        card
        if isinstance(card, Card) and step.op in SUMMONS and zone_of(pending, step) == "hand"
        else None
    )


class RenshinRules(Ruleset[State]):
    key = "renshin"
    title = "Renshin Sclash"
    package = "tutor.games.renshin"
    defence = "shield"
    objective = "RS-12.1"
    card_class = Card
    switches = SWITCHES
    phases = PHASES
    verbs = VERBS
    passing_verbs = ("pass", "next", "end")
    idle_verbs = ("pass", "block", "keep", "skip", "end", "next")
    minor_verbs = ("move",)

    def new(
        self, decks: Sequence[Deck], seed: int, switches: Switches, defences: int = 5
    ) -> Step[State]:
        return new_game(decks, seed, switches, defences)

    open_verbs = staticmethod(listing.open_verbs)
    legal_actions = staticmethod(listing.legal_actions)

    def apply(self, state: State, action: Action) -> Step[State]:
        play = Transition(state)
        _MAKE[action.verb](play, action)
        return settle(play)

    def mistimed(self, state: State, verb: str) -> Refusal:
        return mistimed(state, verb)

    def phases_under(self, switches: Switches) -> tuple[Phase, ...]:
        return phases_under(switches)

    def implied(self, state: State) -> Action | None:
        if state.agenda:
            return self.added_decision(state)
        return Action("next") if state.waiting and state.stage == "main" else None

    def added_decision(self, state: State) -> Action | None:
        if not state.agenda:
            return PASS if state.held and state.to_move != state.active else None
        first = state.agenda[0]
        last_shield = first.mode == "offer" and not state.sides[first.player].shields_left
        return Action("skip") if last_shield and count_of(first.skill) < SHIELDS else None

    def tempting_verbs(self, state: State) -> Sequence[str]:
        verbs = self.open_verbs(state)
        return (*verbs, "henshin") if "attack" in verbs else verbs

    def concede(self, state: State, player: int) -> Step[State]:
        play = Transition(state)
        play.tell("conceded", ("RS-12.1", "R16"), player=player, other=1 - player)
        play.outcome = Outcome(1 - player, "concession")
        return settle(play)

    def view(self, state: State, player: int | None) -> State:
        sides = [_masked(state.sides[at], player in (at, None)) for at in (0, 1)]
        for pending in state.agenda[:1]:
            owner, side = pending.player, sides[pending.player]
            if player in (owner, None):
                deck = deck_as_seen(state.sides[owner].deck, side.deck, pending.progress)
                sides[owner] = side._replace(deck=deck)
            if player == 1 - pending.player and (shown := _being_summoned(pending)):
                side = sides[pending.player]
                sides[pending.player] = side._replace(hand=(shown, *side.hand[1:]))
        return state._replace(sides=(sides[0], sides[1]), chance=Chance())

    def sightings(self, view: State, player: int) -> Sequence[Sighting]:
        return sightings(view, player)

    def playmat(self, view: State) -> Playmat:
        return playmat_of(view)

    def face(self, card: AnyCard) -> Face:
        return face_of(card)

    def attack(self, state: State) -> Event | None:
        return attack_of(state)

    def is_attacking(self, state: State) -> bool:
        return state.attack is not None and state.stage not in ("join", "after")

    def waiting_attacks(self, state: State) -> int:
        return len(state.waiting)

    def open_answers(self, state: State) -> Sequence[Action]:
        if state.held:
            return (PASS, *(use for use in VERBS["use"].legal(state) if use.subject.lane))
        return super().open_answers(state)

    def responses(self, state: State) -> Sequence[Action]:
        if state.stage != "respond" or state.agenda or state.outcome:
            return ()
        ((player, lane),) = playing(state, "target")
        evasions = [
            Action("use", rider.card.in_lane[lane], (name,))
            for at, rider in riders(state, player)
            for name, skill in rider.card.activated.items()
            if at == lane and name in rider.card.supports
            if any(step.op in ("evade", "negate") for step in skill.steps)
        ]
        blocks = [
            block
            for block in VERBS["block"].candidates(state)
            if all(abs(helper.lane - lane) == 1 for helper in block.using)
        ]
        henshin = VERBS["henshin"]
        changed = state.attack and state.attack.changed_form
        forms = [a for a in henshin.candidates(state) if not changed and henshin.sensible(state, a)]
        others = [
            action for word in ("dodge", "counter") for action in VERBS[word].candidates(state)
        ]
        return [*blocks, *others, *evasions, *forms]

    def read_board(self, board: Doc, cards: Catalog, switches: Switches, seat: int = 0) -> State:
        return BoardReader(cards, switches, self.wording.say).read(board, seat)

    def write_board(
        self, state: State, name_of: Callable[[AnyCard], Any], seat: int = 0
    ) -> dict[str, Any] | None:
        return snapshot.write_board(state, name_of, seat)

    def cards(self, state: State, player: int) -> Sequence[Card]:
        side = state.sides[player]
        return (
            *(card for _, rider in riders(state, player) for card in rider.stack),
            *side.hand,
            *side.deck,
            *filter(None, side.shields),
            *side.singularity,
            side.maiden,
            *side.realities,
            *([state.reality] if state.reality_owner == player else []),
        )

    def tallies(self, state: State, player: int) -> Mapping[str, int]:
        side = state.sides[player]
        return {
            "fp": side.fp,
            "shields": side.shields_left,
            "riders": len(side.field) - side.field.count(None),
            "hand": len(side.hand),
            "deck": len(side.deck),
            "singularity": len(side.singularity),
            **{f"shield-{lane}": int(bool(card)) for lane, card in enumerate(side.shields, 1)},
        }

    def pieces(self, state: State, player: int) -> Sequence[Mapping[str, int | str | bool]]:
        return [
            {
                "name": rider.card.name,
                "lane": lane,
                "level": rider.card.level,
                **{stat.lower(): stat_of(state, (player, lane), stat) for stat in STATS},
                "stamina": rider.stamina,
                "damage": rider.damage,
                "cards": len(rider.stack),
                "rooted": bool(rider.rooted),
                "stunned": bool(rider.stunned),
                "blinded": bool(rider.suffering(("blinded",))),
                "acted": rider.acted,
            }
            for lane, rider in riders(state, player)
        ]


RULES = RenshinRules()
