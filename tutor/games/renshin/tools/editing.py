"""Renshin's board as forms, and the goals that a lesson can be given."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from tutor.engine.document import Doc
from tutor.engine.fields import Kind
from tutor.engine.game import Step
from tutor.engine.switches import Switches
from tutor.games.interfaces.editing import (
    ENDS,
    QUIET_TURNS,
    SIDES,
    TURN,
    TURN_NUMBER,
    Aim,
    BoardField,
    Hidden,
    Place,
    gained_text,
)
from tutor.games.renshin.field import slots
from tutor.games.renshin.flow import settle
from tutor.games.renshin.spots import maiden_spot, rider_spot
from tutor.games.renshin.state import SHIELDS, STARTING_FP, Rider, State
from tutor.games.renshin.stats import STATS
from tutor.games.renshin.tools.sparring import sparring as sparring
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.vocabulary import DAMAGE_TYPES, FIGHTERS, STATUSES, VOCABULARY

EMPTY = {"turn": "you", "phase": "attack"}
NUMBERS = ("level", "attack", "defense", "speed", "stamina", "cost", "character")

_DECK = (*FIGHTERS, "Utility")
_LANES = [str(lane) for lane in range(1, SHIELDS + 1)]
_PHASES = {"draw": "Draw", "jingle": "Jingle", "attack": "Attack"}
_ROUNDS = BoardField("rounds", "Rounds (0: this turn)", default=0)


def _named(words: Mapping[str, str]) -> dict[str, str]:
    return {word: word[:1].upper() + word[1:] for word in words.values()}


def _lasting(label: str, effect: str, *entries: BoardField, rare: bool = False) -> BoardField:
    fixed = {"effect": effect}
    return BoardField(
        "effects", label, Kind.LIST, entries=(*entries, _ROUNDS, ENDS), fixed=fixed, rare=rare
    )


_TABLE = (
    TURN,
    BoardField("phase", "Phase", Kind.CHOICE, "jingle", labels=_PHASES, timing=True),
    TURN_NUMBER,
    BoardField("reality", "Reality", Kind.CARD, types=("Reality",)),
    BoardField(
        "traded", "Has traded two cards for one this turn", Kind.FLAG, rare=True, timing=True
    ),
    BoardField("shield-fell", "A shield has fallen this turn", Kind.FLAG, rare=True, timing=True),
    QUIET_TURNS,
)
_RIDER = (
    BoardField("card", "Rider", Kind.CARD, types=FIGHTERS),
    BoardField("damage", "Damage taken", default=0),
    BoardField("acted", "Has acted this turn", Kind.FLAG),
    BoardField(
        "under",
        "Forms beneath it",
        Kind.CARDS,
        types=FIGHTERS,
        hint="Top first, all of one Character. With none, Level 3 and up is given a base.",
    ),
    _lasting(
        "Status",
        "status",
        BoardField("of", "Status", Kind.CHOICE, "rooted", labels=_named(STATUSES)),
    ),
    _lasting(
        "Stat change",
        "boost",
        BoardField("of", "Stat", Kind.CHOICE, "Attack", labels={stat: stat for stat in STATS}),
        BoardField("amount", "By", default=10),
    ),
    _lasting(
        "Protection",
        "protect",
        BoardField(
            "of", "From", Kind.CHOICE, "", labels={"": "Any damage", **_named(DAMAGE_TYPES)}
        ),
        BoardField("amount", "By", default=1),
        rare=True,
    ),
    gained_text(_ROUNDS, "self cannot Dodge"),
    BoardField("enhanced", "Utility enhancements this turn", default=0, rare=True),
    BoardField("attacked", "Has been attacked this turn", Kind.FLAG, rare=True),
    BoardField("broke-shield", "Has broken a shield this turn", Kind.FLAG, rare=True),
    BoardField("special-summoned", "Was special summoned", Kind.FLAG, rare=True),
)
_SPENDING = _named(VOCABULARY.words["spending"])
_PLAYER = (
    BoardField("fp", "Fierce Points", default=STARTING_FP),
    BoardField(
        "shields", "Shields standing", Kind.TICKS, _LANES, labels={lane: lane for lane in _LANES}
    ),
    BoardField(
        "hand", "Hand", Kind.PILE, types=_DECK, hidden=Hidden.FROM_OPPONENT, leads_to="singularity"
    ),
    BoardField("maiden", "Maiden", Kind.CARD, types=("Maiden",)),
    _lasting(
        "Discount",
        "discount",
        BoardField("of", "On", Kind.CHOICE, next(iter(_SPENDING)), labels=_SPENDING),
        BoardField("amount", "By", default=1),
        rare=True,
    ),
    gained_text(_ROUNDS, "your next attack deals +20 damage"),
)
_PILES = (
    BoardField(
        "deck", "Deck", Kind.PILE, [20], types=_DECK, hidden=Hidden.FROM_BOTH, leads_to="hand"
    ),
    BoardField("singularity", "Singularity", Kind.PILE, types=_DECK, leads_to="hand"),
    BoardField(
        "realities",
        "Spare Realities",
        Kind.PILE,
        [2],
        types=("Reality",),
        hidden=Hidden.FROM_BOTH,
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


def _places(board: Doc, switches: Switches, seat: int) -> Iterator[Place]:
    yield Place("", "Turn", (), _TABLE, ("reality",))
    for side, player in zip(SIDES, (seat, 1 - seat), strict=True):
        own = (f"shield-{player}-", f"hand-{player}-", maiden_spot(player))
        yield Place(side, "Points, shields, hand", (side,), _PLAYER, own)
        yield Place(side, "Piles", (side,), _PILES, (f"deck-{player}", f"singularity-{player}"))
        # A lane that the profile does not have stays in reach while it holds a Rider.
        for lane in _LANES:
            if int(lane) <= slots(switches) or board[side]["field"][lane]:
                spot = rider_spot((player, int(lane)))
                yield Place(side, f"Lane {lane}", (side, "field", lane), _RIDER, (spot,), True)


def places(board: Doc, switches: Switches, seat: int) -> list[Place]:
    return list(_places(board, switches, seat))


def spelled_out(board: dict[str, object]) -> dict[str, object]:
    return board


def paused(state: State) -> State:
    if state.stage in ("discard", "join"):
        return state
    phase = "attack" if state.phase in ("counter", "end") else state.phase
    return state._replace(stage="main", attack=None, phase=phase, waiting=(), held=())


def _in_role(now: Rider | None, before: Rider | None) -> Rider | None:
    if now is None or before is None:
        return now
    return now._replace(
        role=before.role,
        skill=before.skill,
        reacted=before.reacted,
        declared=before.declared,
        awaits=before.awaits,
    )


def resumed(edited: State, state: State) -> Step[State]:
    first, second = (
        side._replace(field=tuple(map(_in_role, side.field, before.field)))
        for side, before in zip(edited.sides, state.sides, strict=True)
    )
    # An attack that has lost its attacker or its target comes to nothing, by the usual rule.
    return settle(Transition(state._replace(sides=(first, second), reality=edited.reality)))
