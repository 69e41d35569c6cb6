"""Renshin's board as forms, and the goals that a lesson can be given."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from tutor.engine.game import Step
from tutor.engine.switches import Switches
from tutor.games.interfaces.editing import QUIET_TURNS, SIDES, TURN, TURN_NUMBER, Aim, Entry, Place
from tutor.games.renshin.draft import Draft
from tutor.games.renshin.field import slots
from tutor.games.renshin.flow import settle
from tutor.games.renshin.spots import maiden_spot, rider_spot
from tutor.games.renshin.state import SHIELDS, STARTING_FP, Rider, State
from tutor.games.renshin.stats import STATS
from tutor.games.renshin.vocabulary import DAMAGE_TYPES, FIGHTERS, STATUSES, VOCABULARY

EMPTY: Mapping[str, Any] = {"turn": "you", "phase": "attack"}
NUMBERS = ("level", "attack", "defense", "speed", "stamina", "cost", "character")

_DECK = (*FIGHTERS, "Utility")
_LANES = [str(lane) for lane in range(1, SHIELDS + 1)]
_PHASES = {"draw": "Draw", "jingle": "Jingle", "attack": "Attack"}
_ROUNDS = Entry("rounds", "Rounds (0: this turn)", default=0)


def _named(words: Mapping[str, str]) -> dict[str, str]:
    return {word: word[:1].upper() + word[1:] for word in words.values()}


def _lasting(label: str, effect: str, *entries: Entry, rare: bool = False) -> Entry:
    fixed = {"effect": effect}
    return Entry("effects", label, "list", entries=(*entries, _ROUNDS), fixed=fixed, rare=rare)


_TABLE = (
    TURN,
    Entry("phase", "Phase", "choice", "jingle", _PHASES, timing=True),
    TURN_NUMBER,
    Entry("reality", "Reality", "card", types=("Reality",)),
    Entry("traded", "Has traded two cards for one this turn", "flag", rare=True, timing=True),
    Entry("shield-fell", "A shield has fallen this turn", "flag", rare=True, timing=True),
    QUIET_TURNS,
)
_RIDER = (
    Entry("card", "Rider", "card", types=FIGHTERS),
    Entry("damage", "Damage taken", default=0),
    Entry("acted", "Has acted this turn", "flag"),
    Entry(
        "under",
        "Forms beneath it",
        "cards",
        types=FIGHTERS,
        hint="Top first, all of one Character. With none, Level 3 and up is given a base.",
    ),
    _lasting("Status", "status", Entry("of", "Status", "choice", "rooted", _named(STATUSES))),
    _lasting(
        "Stat change",
        "boost",
        Entry("of", "Stat", "choice", "Attack", {stat: stat for stat in STATS}),
        Entry("amount", "By", default=10),
    ),
    _lasting(
        "Protection",
        "protect",
        Entry("of", "From", "choice", "", {"": "Any damage", **_named(DAMAGE_TYPES)}),
        Entry("amount", "By", default=1),
        rare=True,
    ),
    Entry("enhanced", "Utility enhancements this turn", default=0, rare=True),
    Entry("attacked", "Has been attacked this turn", "flag", rare=True),
    Entry("broke-shield", "Has broken a shield this turn", "flag", rare=True),
    Entry("special-summoned", "Was special summoned", "flag", rare=True),
)
_SPENDING = _named(VOCABULARY.words["spending"])
_PLAYER = (
    Entry("fp", "Fierce Points", default=STARTING_FP),
    Entry("shields", "Shields standing", "ticks", _LANES, {lane: lane for lane in _LANES}),
    Entry("hand", "Hand", "pile", types=_DECK, hidden_from="opponent", leads_to="singularity"),
    Entry("maiden", "Maiden", "card", types=("Maiden",)),
    _lasting(
        "Discount",
        "discount",
        Entry("of", "On", "choice", next(iter(_SPENDING)), _SPENDING),
        Entry("amount", "By", default=1),
        rare=True,
    ),
)
_PILES = (
    Entry("deck", "Deck", "pile", [20], types=_DECK, hidden_from="both", leads_to="hand"),
    Entry("singularity", "Singularity", "pile", types=_DECK, leads_to="hand"),
    Entry(
        "realities",
        "Spare Realities",
        "pile",
        [2],
        types=("Reality",),
        hidden_from="both",
        rare=True,
    ),
)

AIMS = (
    *(
        Aim("reach", "opponent", f"shield-{lane}", "at most", f"Break the shield in lane {lane}.")
        for lane in _LANES
    ),
    Aim("reach", "opponent", "shields", "at most", "Bring the opponent down to {n} shield{s}."),
    Aim("reach", "opponent", "riders", "at most", "Bring the opponent down to {n} Rider{s}."),
    Aim("reach", "opponent", "damage", "at least", "Get {n} damage onto {card}."),
    Aim("reach", "opponent", "rooted", "", "Root {card}."),
    Aim("reach", "opponent", "stunned", "", "Stun {card}."),
    Aim("reach", "you", "riders", "at least", "Have {n} Rider{s} on the field."),
    Aim("reach", "you", "fp", "at least", "Get to {n} Fierce Point{s}."),
    Aim("keep", "you", "damage", "at most", "Keep {card} at no more than {n} damage"),
    Aim("keep", "you", "shields", "at least", "Keep {n} shield{s} standing"),
    Aim("at-end", "you", "fp", "at least", "Have {n} Fierce Point{s} left"),
)


def _places(board: Mapping[str, Any], switches: Switches, seat: int) -> Iterator[Place]:
    yield Place("", "Turn", (), _TABLE, ("reality",))
    for side, player in zip(SIDES, (seat, 1 - seat), strict=True):
        own = (f"shield-{player}-", f"hand-{player}-", maiden_spot(player))
        yield Place(side, "Points, shields, hand", (side,), _PLAYER, own)
        yield Place(side, "Piles", (side,), _PILES, (f"deck-{player}", f"singularity-{player}"))
        # A lane that the profile does not have stays in reach while it holds a Rider.
        for lane in _LANES:
            if int(lane) <= slots(switches) or lane in board.get(side, {}).get("field", ()):
                spot = rider_spot((player, int(lane)))
                yield Place(side, f"Lane {lane}", (side, "field", lane), _RIDER, (spot,), True)


def places(board: Mapping[str, Any], switches: Switches, seat: int) -> list[Place]:
    return list(_places(board, switches, seat))


def spelled_out(board: dict[str, Any]) -> dict[str, Any]:
    return board


def paused(state: State) -> State:
    if state.stage in ("discard", "join"):
        return state
    phase = "attack" if state.phase in ("counter", "end") else state.phase
    return state._replace(stage="main", attack=None, phase=phase)


def _in_role(now: Rider | None, before: Rider | None) -> Rider | None:
    if now is None or before is None:
        return now
    return now._replace(role=before.role, skill=before.skill, reacted=before.reacted)


def resumed(edited: State, state: State) -> Step[State]:
    first, second = (
        side._replace(field=tuple(map(_in_role, side.field, before.field)))
        for side, before in zip(edited.sides, state.sides, strict=True)
    )
    # An attack that has lost its attacker or its target comes to nothing, by the usual rule.
    return settle(Draft(state._replace(sides=(first, second), reality=edited.reality)))
