"""Writes a position as the board that board.py reads back."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from tutor.engine.cards import BLANK, write_pile
from tutor.engine.effects.grants import ENDINGS, write_grant
from tutor.games.renshin.board import SEATS
from tutor.games.renshin.cards import Card
from tutor.games.renshin.stacking import needs_base
from tutor.games.renshin.state import Lasting, Rider, Side, State
from tutor.games.renshin.vocabulary import VOCABULARY

NameOf = Callable[[Card], object]


def _stated(entries: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in entries.items() if value}


def _effect(effect: Lasting) -> dict[str, object]:
    optional = {"of": effect.word, "rounds": effect.rounds, "against": list(effect.traits)}
    optional["ends"] = ENDINGS.get(effect.until, "")
    amount = {} if effect.op == "status" else {"amount": effect.amount}
    return {"effect": effect.op, **amount, **_stated(optional), "source": effect.source}


def _rider(rider: Rider, name_of: NameOf) -> dict[str, object]:
    return _stated(
        {
            "card": name_of(rider.card),
            "under": [name_of(card) for card in rider.stack[1:]],
            "special-summoned": needs_base(rider.stack[-1]),
            "damage": rider.damage,
            "effects": [_effect(effect) for effect in rider.effects],
            "gained": [write_grant(VOCABULARY, grant) for grant in rider.grants],
            "acted": rider.acted,
            "attacked": rider.attacked,
            "broke-shield": rider.broke_shield,
            "enhanced": rider.enhanced,
        }
    )


def _side(side: Side, name_of: NameOf) -> dict[str, object]:
    shields = {str(lane): card for lane, card in enumerate(side.shields, 1) if card}
    plain = all(card.type == BLANK for card in shields.values())
    optional = {
        "field": {str(lane): _rider(r, name_of) for lane, r in enumerate(side.field, 1) if r},
        "hand": write_pile(side.hand, name_of),
        "singularity": write_pile(side.singularity, name_of),
        "maiden": side.maiden.type != BLANK and name_of(side.maiden),
        "effects": [_effect(effect) for effect in side.effects],
        "gained": [write_grant(VOCABULARY, grant) for grant in side.grants],
        "used": list(side.spent),
        "used-this-turn": list(side.spent_this_turn),
    }
    return {
        "fp": side.fp,
        **_stated(optional),
        "shields": [int(lane) for lane in shields]
        if plain
        else {lane: "blank" if c.type == BLANK else name_of(c) for lane, c in shields.items()},
        "deck": write_pile(side.deck, name_of),
        "realities": write_pile(side.realities, name_of),
    }


def write_board(state: State, name_of: NameOf, seat: int) -> dict[str, object] | None:
    if state.stage != "main" or state.agenda or state.waiting or state.phase == "counter":
        return None
    outcome = state.outcome
    winner = outcome and outcome.winner is not None and SEATS[outcome.winner != seat]
    optional = {
        "turn-number": state.turn,
        "reality": state.reality.type != BLANK and name_of(state.reality),
        "reality-owner": state.reality_owner != 1 and SEATS[state.reality_owner != seat],
        "traded": state.discarded,
        "shield-fell": state.shield_fell,
        "quiet-turns": state.quiet,
        "seed": state.chance.seed,
        "shuffles": state.chance.counter,
        "outcome": outcome and _stated({"winner": winner, "reason": outcome.reason}),
    }
    return {
        "turn": SEATS[state.active != seat],
        "phase": state.phase,
        **_stated(optional),
        "you": _side(state.sides[seat], name_of),
        "opponent": _side(state.sides[1 - seat], name_of),
    }
