"""Who stands where: lanes, neighbours and guards."""

from __future__ import annotations

from tutor.engine.notation import Ref
from tutor.engine.switches import Switches
from tutor.games.renshin.state import Place, Rider
from tutor.games.renshin.transition import Position, rider_at

LANES = tuple(Ref(lane=lane) for lane in range(6))
# Who had each role when last asked. An attack asks again and again, mostly of the same field.
_latest: dict[str, tuple[object, int, list[Place]]] = {}
_NOBODY: tuple[object, int, list[Place]] = (None, 0, [])


def slots(switches: Switches) -> int:
    return 5 if switches["board"] == "five-lanes" else 3


def riders(position: Position, player: int) -> list[tuple[int, Rider]]:
    """The player's Riders, each with its lane."""
    found = []
    for lane, rider in enumerate(position.sides[player].field, 1):
        if rider is not None:
            found.append((lane, rider))
    return found


def everyone(position: Position) -> list[tuple[Place, Rider]]:
    """Every Rider on the field, the turn player's first (R41)."""
    found = []
    for player in (position.active, 1 - position.active):
        for lane, rider in riders(position, player):
            found.append(((player, lane), rider))
    return found


def empty_lanes(position: Position, player: int) -> list[int]:
    return [lane for lane, rider in enumerate(position.sides[player].field, 1) if not rider]


def playing(position: Position, role: str) -> list[Place]:
    """The Riders that have this part in the present attack."""
    player = position.active if role == "attacker" else 1 - position.active
    field = position.sides[player].field
    seen, owner, places = _latest.get(role, _NOBODY)
    if seen is not field or owner != player:
        places = []
        for lane, rider in enumerate(field, 1):
            if rider is not None and rider.role == role:
                places.append((player, lane))
        _latest[role] = (field, player, places)
    return places.copy()


def adjacent(one: Place, other: Place) -> bool:
    """Allies in the next slot; enemies opposite or diagonal (R3)."""
    return one != other and -1 <= one[1] - other[1] <= 1


def ref_of(position: Position, place: Place) -> Ref:
    return rider_at(position, place).card.in_lane[place[1]]


def shield_name(position: Position, lane: int) -> str:
    in_lanes = position.switches["board"] == "five-lanes"
    return f"the shield in lane {lane}" if in_lanes else "the top shield"


def shield_guards(position: Position, attacker: int, shield: int) -> list[Place]:
    """The enemy Riders that keep the attacker in one lane from the shield in another (R5)."""
    defender = 1 - position.active
    if position.switches["board"] == "three-slots":
        in_front = attacker
    elif position.switches["shield-guard"] == "any-rider":
        return [(defender, lane) for lane, _ in riders(position, defender)]
    else:
        in_front = shield
    return [(defender, in_front)] if position.sides[defender].field[in_front - 1] else []


def maiden_guards(position: Position) -> list[Place]:
    """The enemy Riders that prevent a capture (R45)."""
    defender, centre = 1 - position.active, (slots(position.switches) + 1) // 2
    anywhere = position.switches["maiden-guard"] == "any-rider"
    return [
        (defender, lane) for lane, _ in riders(position, defender) if anywhere or lane == centre
    ]
