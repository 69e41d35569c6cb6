"""The steps of a turn that need no choice: the draw, income, and the End Phase."""

from __future__ import annotations

from tutor.engine import stalemate
from tutor.engine.events import Outcome
from tutor.games.renshin.draft import Draft
from tutor.games.renshin.field import everyone, riders
from tutor.games.renshin.harm import clear_fallen
from tutor.games.renshin.phases import PHASE
from tutor.games.renshin.state import HAND, Lasting
from tutor.games.renshin.triggers import fire


def begin_turn(draft: Draft) -> None:
    draft.turn += 1
    player = draft.active = (draft.turn - 1) % 2
    draft.phase, draft.stage = PHASE[draft.phase].after("next"), "main"
    draft.discarded = draft.shield_fell = False
    first = ("R10",) if draft.turn == 1 else ()
    draft.tell("turn", ("RS-6.1",), player=player, turn=draft.turn)
    draft.draw(player, 1, "drew", ("RS-6.1", *first))
    if draft.outcome:
        return
    own = riders(draft, player)
    earning = [rider.card for _, rider in own if rider.card.level >= 1]
    earners = len(earning)
    # Counting the opponent's Riders too is the reading that R13 turns down.
    rivals = any(rider.card.level >= 1 for _, rider in riders(draft, 1 - player))
    total = draft.gain(player, 1 + earners)
    others = any(card.type != "Rider" for card in earning)
    rules = ("RS-6.2", *first, *("R13",) * (rivals or total.kind == "fp-capped"))
    rules += ("R52",) * others
    kind = "income" if earners else "income-alone"
    draft.tell(kind, rules, player=player, amount=1 + earners, riders=earners, total=total)
    for card in (draft.reality, draft.sides[player].maiden):
        fire(draft, "turn-start", player, card)
    for lane, rider in own:
        fire(draft, "turn-start", player, rider.card, lane)


def _tick(
    draft: Draft, effects: tuple[Lasting, ...], round_ends: bool, holder: str, owner: object
) -> tuple[Lasting, ...]:
    kept = []
    for effect in effects:
        left = effect.rounds - round_ends
        if left > 0:
            kept.append(effect._replace(rounds=left))
        else:
            rules = ("RS-15.2", "R12") if effect.rounds else ("RS-15.2", "R41")
            kind = "status-ended" if effect.op == "status" else f"{holder}-effect-ended"
            draft.tell(kind, rules, owner=owner, word=effect.word, source=effect.source)
    return tuple(kept)


def _count_round(draft: Draft) -> None:
    round_ends = draft.switches["round"] == "one-turn" or draft.active == 1
    for place, rider in everyone(draft):
        if rider.effects or rider.acted or rider.attacked or rider.enhanced or rider.broke_shield:
            draft.mark(
                place,
                effects=_tick(draft, rider.effects, round_ends, "rider", rider.card),
                acted=False,
                attacked=False,
                enhanced=0,
                broke_shield=rider.broke_shield and not round_ends,
            )
    for player, side in enumerate(draft.sides):
        if side.effects or side.spent_this_turn:
            effects = _tick(draft, side.effects, round_ends, "player", player)
            draft.change(player, effects=effects, spent_this_turn=())


def begin_end_phase(draft: Draft) -> None:
    draft.phase = PHASE[draft.phase].after("end")
    draft.stage, draft.priority, draft.passes = "end", draft.active, 0


def finish_turn(draft: Draft) -> None:
    """The End Phase's own work, once its window has closed."""
    clear_fallen(draft, even_outlasting=True)
    if draft.fired:
        return
    for player in (draft.active, 1 - draft.active):
        if (missing := HAND - len(draft.sides[player].hand)) > 0 and not draft.outcome:
            # Refilling on the other player's turn too is a reading of "both players".
            rules = ("RS-11.1",) if player == draft.active else ("RS-11.1", "R15")
            draft.draw(player, missing, "refilled", rules)
    if draft.outcome:
        return
    _count_round(draft)
    empty = not (draft.sides[0].deck or draft.sides[1].deck)
    draft.quiet = stalemate.count_quiet(draft.quiet, decks_empty=empty, progress=draft.shield_fell)
    if draft.quiet >= stalemate.QUIET_TURNS:
        draft.tell("stalemate", ("RS-12.1", stalemate.HOUSE_RULE), turns=draft.quiet)
        draft.outcome = Outcome(None, "stalemate")
    else:
        begin_turn(draft)
