"""Sets up an Obsidian board from the numbers of one attack."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from tutor.engine import cards
from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.engine.events import Event, Refusal
from tutor.engine.notation import Action
from tutor.engine.switches import Switches
from tutor.games.interfaces.clash import Entry, Group, Numbers, Staged
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.ruleset import RULES
from tutor.games.obsidian.state import State

_MOST_SACRIFICES = 99
_AT, _HP = Entry("at", "AT"), Entry("hp", "HP")
_NAME = Entry("name", "Name", "text", "spare")
_COST = Entry("cost", "Summon cost", need="optional", most=_MOST_SACRIFICES)
_READY = Entry("ready_sacrifices", "Ready sacrifice cards", need="optional", most=_MOST_SACRIFICES)

FORM = (
    Group("attacker", "Attacker", (_AT, _HP, _COST._replace(need="spare"), _NAME)),
    Group("defender", "Defender", (_AT, _HP, _COST, _READY._replace(need="spare"), _NAME)),
    Group("", "Defender's Sacrifice zone", (_READY,)),
)
EXAMPLE = {"attacker": {"at": 3, "hp": 1}, "defender": {"at": 2, "hp": 4}}
LEADS_ON: tuple[str, ...] = ()

_ZONES = {"battlefield": "stays on the battlefield", "hand": "returns to hand"}


def _esper(given: Mapping[str, Any], name: str, cost: int) -> dict[str, Any]:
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


def outcome(before: State, events: Sequence[Event], after: State) -> dict[str, Any]:
    kinds = {event.kind for event in events}
    side = after.sides[1]
    zones = {"battlefield": side.field, "hand": side.hand, "grave": side.grave}
    return {
        "defeated": [who for who in ("attacker", "defender") if f"{who}-dies" in kinds],
        "gate_destroyed": len(side.gates) < len(before.sides[1].gates),
        # An esper that never left the hand goes nowhere.
        "defender_goes_to": None
        if "declines" in kinds
        else next(zone for zone, held in zones.items() if held),
    }


def summary(numbers: Numbers, outcome: Mapping[str, Any]) -> str:
    parts = ["attacker goes to the Grave"] * ("attacker" in outcome["defeated"])
    if zone := outcome["defender_goes_to"]:
        if zone in _ZONES or not parts:
            parts.append(f"defender {_ZONES.get(zone, 'goes to the Grave')}")
        else:
            parts = ["attacker and defender go to the Grave"]
    return ", ".join([*parts, "gate is destroyed" if outcome["gate_destroyed"] else "gate stands"])


def obstacle(refusal: Refusal) -> str:
    return "too few ready sacrifice cards" if "cost" in refusal.facts else ""


def from_card(card: cards.Card, group: str) -> dict[str, Mapping[str, Any]]:
    return {"": card.definition} if card.type == ESPER else {}


def reword(numbers: Numbers, event: Event) -> Event:
    if event.kind == "defends-paid" and "cost" not in numbers["defender"][0]:
        return event._replace(kind="defends-paying")
    # Which gate it is, and how many are left, was never said.
    return (
        event._replace(kind=f"{event.kind}.clash") if RULES.wording.has(event, "clash") else event
    )
