"""Sets up an Obsidian board from the numbers of one attack."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.engine import cards
from tutor.engine.cards import Catalog, Values
from tutor.engine.document import Doc
from tutor.engine.events import Cause, Event, Gist, Refusal
from tutor.engine.fields import Kind
from tutor.engine.notation import Action
from tutor.engine.switches import Switches
from tutor.games.interfaces.clash import ClashField, Group, Need, Numbers, Result, Staged
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.ruleset import RULES
from tutor.games.obsidian.state import State

_MOST_SACRIFICES = 99
_AT, _HP = ClashField("at", "AT"), ClashField("hp", "HP")
_NAME = ClashField("name", "Name", Kind.TEXT, Need.SPARE)
_COST = ClashField("cost", "Summon cost", need=Need.OPTIONAL, most=_MOST_SACRIFICES)
_READY = ClashField(
    "ready_sacrifices", "Ready sacrifice cards", need=Need.OPTIONAL, most=_MOST_SACRIFICES
)

FORM = (
    Group("attacker", "Attacker", (_AT, _HP, replace(_COST, need=Need.SPARE), _NAME)),
    Group("defender", "Defender", (_AT, _HP, _COST, replace(_READY, need=Need.SPARE), _NAME)),
    Group("", "Defender's Sacrifice zone", (_READY,)),
)
EXAMPLE = {"attacker": {"at": 3, "hp": 1}, "defender": {"at": 2, "hp": 4}}
LEADS_ON: tuple[str, ...] = ()

_ZONES = {"battlefield": "stays on the battlefield", "hand": "returns to hand"}


def _esper(given: Values, name: str, cost: object) -> dict[str, object]:
    return {"name": given.get("name") or name, "at": given["at"], "hp": given["hp"], "cost": cost}


def stage(numbers: Numbers, switches: Switches) -> Staged[State]:
    (attacker,), (defender,) = numbers["attacker"], numbers["defender"]
    ready = numbers[""][0].get(_READY.key, defender.get(_READY.key))
    if ready is not None and "cost" not in defender and switches["defence-cost"] == "paid":
        Doc(None, ("defender", "cost")).number(most=_MOST_SACRIFICES)
    assumed: tuple[str, ...] = ()
    if ready is None and switches["defence-cost"] == "paid":
        assumed = ("The defender has enough ready sacrifice cards to pay for the defence.",)
    board = {
        "phase": "attack",
        "you": {"field": [_esper(attacker, "Attacker", 1)]},
        "opponent": {
            "hand": [_esper(defender, "Defender", defender.get("cost", 1))],
            "sacrifices": defender.get("cost", 1) if ready is None else ready,
        },
    }
    state = RULES.read_board(Doc(board), Catalog(Card), switches)
    attack = "attack @1 > gate@1"
    return Staged(*RULES.step(state, attack), (), assumed, state, (attack,))


def name(numbers: Numbers, action: Action) -> tuple[str, str] | None:
    return action.verb, action.verb.capitalize()


def outcome(numbers: Numbers, before: State, events: Sequence[Event], after: State) -> Result:
    kinds = {event.kind for event in events}
    side = after.sides[1]
    zones = {"battlefield": side.field, "hand": side.hand, "grave": side.grave}
    defeated = [who for who in ("attacker", "defender") if f"{who}-dies" in kinds]
    gate_fell = len(side.gates) < len(before.sides[1].gates)
    # An esper that never left the hand goes nowhere.
    zone = None if "declines" in kinds else next(zone for zone, held in zones.items() if held)
    keys = {"defeated": defeated, "gate_destroyed": gate_fell, "defender_goes_to": zone}
    return Result(keys, _summary("attacker" in defeated, zone, gate_fell))


def _summary(attacker_died: bool, zone: str | None, gate_fell: bool) -> str:
    parts = ["attacker goes to the Grave"] if attacker_died else []
    if zone:
        if zone in _ZONES or not attacker_died:
            parts.append(f"defender {_ZONES.get(zone, 'goes to the Grave')}")
        else:
            parts = ["attacker and defender go to the Grave"]
    return ", ".join([*parts, "gate is destroyed" if gate_fell else "gate stands"])


def obstacle(refusal: Refusal) -> str:
    return "too few ready sacrifice cards" if refusal.cause is Cause.COST else ""


def from_card(card: cards.Card, group: str) -> Mapping[str, Values]:
    return {"": card.definition} if card.type == ESPER else {}


def reword(numbers: Numbers, event: Event) -> Event:
    if event.kind == "defends-paid" and "cost" not in numbers["defender"][0]:
        return event._replace(kind="defends-paying")
    # Which gate it is, and how many are left, was never said.
    if RULES.wording.has(event, "clash"):
        return event._replace(kind=f"{event.kind}.clash", gist=Gist.DETAIL)
    return event
