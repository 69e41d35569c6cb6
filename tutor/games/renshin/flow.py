"""Carries play from one decision to the next: response windows, effects and phase changes."""

from __future__ import annotations

from tutor.engine.effects.model import Skill
from tutor.engine.events import Event
from tutor.games.renshin import combat
from tutor.games.renshin.draft import Draft
from tutor.games.renshin.effects import run_agenda
from tutor.games.renshin.field import everyone, riders
from tutor.games.renshin.phases import PHASE
from tutor.games.renshin.state import State
from tutor.games.renshin.triggers import passives_left
from tutor.games.renshin.turn import begin_end_phase, finish_turn


def open_window(draft: Draft, stage: str, priority: int) -> None:
    draft.stage, draft.priority, draft.passes = stage, priority, 0


def summons_at_once(skill: Skill) -> bool:
    """Whether a Rider's skill can answer an attack on a shield or the Maiden (R42)."""
    return bool(skill.timing("immediately")) and any(step.op == "summon" for step in skill.steps)


def _might_act(draft: Draft, player: int) -> bool:
    """Whether a window opens for the player. Only public facts decide it."""
    side = draft.sides[player]
    if side.hand or passives_left(side.maiden, side.spent + side.spent_this_turn):
        return True
    if not draft.attack or draft.attack.on == "rider" or player == draft.active:
        return False
    skills = (s for _, rider in riders(draft, player) for s in rider.card.activated.values())
    return any(map(summons_at_once, skills))


def pass_priority(draft: Draft) -> None:
    if draft.stage == "reply":
        draft.stage = "main"
    elif draft.stage == "closing":
        draft.phase, draft.stage = PHASE[draft.phase].after("next"), "main"
        draft.tell("phase", PHASE[draft.phase].rules[:1], phase=PHASE[draft.phase].name)
    elif draft.stage == "declared" and draft.attack and draft.attack.on == "rider":
        # Choosing a response is the defender's way to pass here.
        if draft.priority == draft.active:
            draft.stage = "respond"
        draft.priority = 1 - draft.priority
    else:
        draft.priority, draft.passes = 1 - draft.priority, draft.passes + 1


def hand_over(draft: Draft, player: int) -> None:
    """After a Utility or the like, the other player may answer it (R48)."""
    if draft.stage in ("reply", "closing"):
        draft.stage = "main"
    else:
        stage = {"main": "reply", "respond": "declared"}.get(draft.stage, draft.stage)
        open_window(draft, stage, 1 - player)


def _end_attack(draft: Draft) -> None:
    for place, rider in everyone(draft):
        if rider.role or rider.reacted:
            draft.mark(place, role="", skill=None, reacted=False)
    draft.attack = None


def _leave_attack(draft: Draft) -> None:
    _end_attack(draft)
    draft.phase, draft.stage = PHASE["counter"].after("resolved"), "main"


def _cut_turn_short(draft: Draft) -> None:
    draft.ending = False
    if draft.phase != "end":
        _end_attack(draft)
        draft.tell("turn-cut-short", ("RS-12.2", "R44"))
        begin_end_phase(draft)


def _next_to_move(draft: Draft) -> int | None:
    while draft.outcome is None:
        if draft.agenda or draft.fired:
            if (chooser := run_agenda(draft)) is not None:
                return chooser
        elif draft.ending:
            _cut_turn_short(draft)
        elif draft.stage in ("main", "discard", "join"):
            return draft.active
        elif draft.stage == "after":
            _leave_attack(draft)
        elif draft.attack and (draft.passes > 1 or combat.has_fizzled(draft)):
            combat.resolve(draft)
        elif draft.stage == "respond":
            if not (draft.attack and draft.attack.response):
                return 1 - draft.active
            open_window(draft, "responded", draft.active)
        elif draft.passes > 1:
            finish_turn(draft)
        elif _might_act(draft, draft.priority):
            return draft.priority
        else:
            pass_priority(draft)
    return None


def settle(draft: Draft) -> tuple[State, tuple[Event, ...]]:
    """Runs every step that needs no choice, and returns the position where one is needed."""
    draft.to_move = _next_to_move(draft)
    if draft.outcome:
        if draft.attack:
            _leave_attack(draft)
        draft.stage, draft.agenda, draft.ending = "main", (), False
    if not draft.agenda:
        draft.chain = 0
    if draft.stage == "main":
        # So that equal boards are equal states, however they were reached.
        draft.priority = draft.passes = 0
    return draft.freeze()
