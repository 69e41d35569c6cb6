"""The rules of Obsidian Cup Tactics, as the engine runs them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from tutor.engine.cards import Card as AnyCard
from tutor.engine.cards import Catalog, Deck
from tutor.engine.document import Doc
from tutor.engine.effects.piles import deck_as_seen
from tutor.engine.events import Event, Outcome, Refusal, cite_if, wrong_moment
from tutor.engine.game import Ruleset, Step
from tutor.engine.naming import Sighting
from tutor.engine.notation import Action
from tutor.engine.playmat import Face, Playmat
from tutor.engine.switches import Switches
from tutor.games.obsidian import board as boards
from tutor.games.obsidian import playmat as mat
from tutor.games.obsidian.activations import Play, Use
from tutor.games.obsidian.battle import Attack, Decline, Defend, attack_under_way
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.choices import Choose, Skip
from tutor.games.obsidian.phases import PHASE, PHASES
from tutor.games.obsidian.plays import End, Next, Sacrifice, Summon, allowance
from tutor.games.obsidian.sightings import sightings
from tutor.games.obsidian.spots import in_hand
from tutor.games.obsidian.state import GATES, Place, Side, State
from tutor.games.obsidian.stats import stat
from tutor.games.obsidian.switches import SWITCHES
from tutor.games.obsidian.transition import Transition
from tutor.games.obsidian.turns import deal

_VERBS = (Sacrifice, Summon, Attack, Defend, Decline, Play, Use, Choose, Skip, Next, End)
_OPEN_IN = {phase.key: phase.verbs for phase in PHASES}
_CHOOSING = ("choose", "skip")
_IN_ORDER = ("sacrifice", "summon", "attack")
_HIDDEN = (Card.hidden(),)


def _seen(side: Side, own: bool) -> Side:
    side = side._replace(deck=_HIDDEN * len(side.deck))
    if own:
        return side
    hand, ready, rested = (_HIDDEN * len(zone) for zone in (side.hand, side.ready, side.rested))
    return side._replace(hand=hand, ready=ready, rested=rested)


class ObsidianRules(Ruleset[State]):
    key = "obsidian"
    title = "Obsidian Cup Tactics"
    package = "tutor.games.obsidian"
    defence = "gate"
    objective = "OC-6.1"
    card_class = Card
    passing_verbs = ("next", "end")
    idle_verbs = ("decline", "skip", "end")
    switches = SWITCHES
    phases = PHASES
    verbs = MappingProxyType({verb.word: verb() for verb in _VERBS})

    def new(
        self, decks: Sequence[Deck], seed: int, switches: Switches, defences: int = GATES
    ) -> Step[State]:
        return deal(decks, seed, switches, defences)

    def open_verbs(self, state: State) -> tuple[str, ...]:
        if state.agenda:
            return _CHOOSING
        verbs, (first, second) = _OPEN_IN[state.phase], state.sides
        if state.battle:
            for card in state.sides[state.mover].hand:
                if card.answers_attacks:
                    return (*verbs, "play")
        if (first.grants or second.grants) and state.phase in _IN_ORDER[1:] and allowance(state):
            return ("sacrifice", *verbs)
        return verbs

    def tempting_verbs(self, state: State) -> Sequence[str]:
        if state.agenda:
            return _CHOOSING
        return ("defend", "play", "use") if state.battle else (*_IN_ORDER, "play", "use")

    def mistimed(self, state: State, verb: str) -> Refusal:
        rules = self.verbs[verb].rules
        if state.agenda:
            pending = state.agenda[0]
            return wrong_moment("mistimed-choosing", pending.rules, {"card": pending.card.name})
        if verb in _CHOOSING:
            return wrong_moment("mistimed-no-choice", rules)
        if state.battle:
            if verb in ("play", "use"):
                return wrong_moment("mistimed-own-turn", (*rules, "O15"))
            return wrong_moment("mistimed-battle", ("OC-4.2", *cite_if(verb == "attack", "O8")))
        if verb in _IN_ORDER:
            early = _IN_ORDER.index(verb) > _IN_ORDER.index(state.phase)
            kind = "mistimed-early" if early else "mistimed-late"
            return wrong_moment(kind, (*rules, "O6"), {"phase": PHASE[verb].name})
        return wrong_moment("mistimed-last-step" if verb == "next" else "mistimed-no-attack", rules)

    def concede(self, state: State, player: int) -> Step[State]:
        play = Transition(state)
        play.tell("concedes", ("OC-6.1", "O29"), player=player, winner=1 - player)
        play.finish(Outcome(1 - player, "concession"))
        return play.freeze()

    def view(self, state: State, player: int | None) -> State:
        first, second = state.sides
        sides = [_seen(first, player != 1), _seen(second, player != 0)]
        if state.agenda and player in (None, owner := state.agenda[0].player):
            deck = deck_as_seen(
                state.sides[owner].deck, sides[owner].deck, state.agenda[0].progress
            )
            sides[owner] = sides[owner]._replace(deck=deck)
        return state._replace(sides=(sides[0], sides[1]))

    def sightings(self, view: State, player: int) -> Sequence[Sighting]:
        return sightings(view, player)

    def playmat(self, view: State) -> Playmat:
        return mat.playmat(view)

    def face(self, card: AnyCard) -> Face:
        assert isinstance(card, Card)
        return mat.face(card)

    def attack(self, state: State) -> Event | None:
        return attack_under_way(state)

    def responses(self, state: State) -> Sequence[Action]:
        if not state.battle or state.agenda:
            return ()
        hand = in_hand(state.sides[state.mover].hand)
        espers = [ref for ref, card in hand.items() if card.type == ESPER]
        return (*(Action("defend", using=(ref,)) for ref in espers), Action("decline"))

    def read_board(self, board: Doc, cards: Catalog, switches: Switches, seat: int = 0) -> State:
        return boards.read_board(board, cards, switches, seat)

    def write_board(
        self, state: State, name_of: Callable[[AnyCard], Any], seat: int = 0
    ) -> dict[str, Any] | None:
        return boards.write_board(state, name_of, seat)

    def cards(self, state: State, player: int) -> Sequence[AnyCard]:
        cards = state.sides[player].cards()
        if state.battle and state.battle.defender and player != state.active:
            cards += (state.battle.defender.card,)
        return [card.printed for card in cards]

    def tallies(self, state: State, player: int) -> Mapping[str, int]:
        side = state.sides[player]
        return {
            "gates": len(side.gates),
            "espers": len(side.field),
            "hand": len(side.hand),
            "deck": len(side.deck),
            "grave": len(side.grave),
            "sacrifices": len(side.ready) + len(side.rested),
            "ready-sacrifices": len(side.ready),
            **{f"gate-{gate}": int(gate in side.gates) for gate in range(1, GATES + 1)},
        }

    def pieces(self, state: State, player: int) -> Sequence[Mapping[str, int | str | bool]]:
        return [
            {
                "name": esper.card.name,
                "lane": esper.slot,
                "at": stat(state, Place(player, esper.slot), "AT").value,
                "hp": stat(state, Place(player, esper.slot), "HP").value,
                "rested": esper.rested,
                "spent": esper.card.spent,
            }
            for esper in state.sides[player].field
        ]


RULES = ObsidianRules()
