"""Carries play from one decision to the next: response windows, effects and phase changes."""

from __future__ import annotations

from tutor.engine.effects.model import Skill
from tutor.engine.events import Event
from tutor.games.renshin import combat
from tutor.games.renshin.declarations import forget_waiting
from tutor.games.renshin.effects import run_next
from tutor.games.renshin.field import riders
from tutor.games.renshin.hostile import clear_roles, let_land
from tutor.games.renshin.phases import EXITS, PHASE, after_an_attack
from tutor.games.renshin.state import State
from tutor.games.renshin.strikes import offer_next_target
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.triggers import announce, passives_left
from tutor.games.renshin.turn import begin_end_phase, end_attack_effects, finish_turn
from tutor.games.renshin.vocabulary import SUMMONS

_BEGINS = {key: Event("phase", each.rules[:1], {"phase": each.name}) for key, each in PHASE.items()}


def summons_at_once(skill: Skill) -> bool:
    """Whether a Rider's skill can answer an attack on a shield or the Maiden (R42)."""
    return bool(skill.timing("immediately")) and any(step.op in SUMMONS for step in skill.steps)


def _might_act_with_no_hand(play: Transition, player: int) -> bool:
    """A window opens for a player who holds cards, or else for this. Only public facts decide."""
    side = play.sides[player]
    if passives_left(side.maiden, side.spent, side.spent_this_turn):
        return True
    if play.held and player != play.active and play.switches["hostile-skill"] == "answerable":
        targets = (r for _, r in riders(play, player) if r.role == "target" and not r.reacted)
        return any(s.timing("immediately") for r in targets for s in r.card.activated.values())
    if not play.attack or play.attack.on == "rider" or player == play.active:
        return False
    skills = (s for _, rider in riders(play, player) for s in rider.card.activated.values())
    return any(map(summons_at_once, skills))


def pass_priority(play: Transition) -> None:
    if play.stage == "reply":
        play.stage = "main"
    elif play.stage == "closing":
        play.phase, play.stage = EXITS[play.phase, "next"], "main"
        play.events.append(_BEGINS[play.phase])
        announce(play, "phase-start", play.active)
    elif play.stage == "declared" and play.attack and play.attack.on == "rider":
        # Choosing a response is the defender's way to pass here.
        if play.priority == play.active:
            play.stage = "respond"
        play.priority = 1 - play.priority
    else:
        play.priority, play.passes = 1 - play.priority, play.passes + 1


def hand_over(play: Transition, player: int) -> None:
    """After a Utility or the like, the other player may answer it (R48)."""
    if play.stage in ("reply", "closing"):
        play.stage = "main"
    else:
        stage = {"main": "reply", "respond": "declared"}.get(play.stage, play.stage)
        play.open_window(stage, 1 - player)


def _leave_attack(play: Transition) -> None:
    clear_roles(play)
    end_attack_effects(play)
    play.attack, play.phase, play.stage = None, after_an_attack(play.switches), "main"


def _drop_all_under_way(play: Transition) -> None:
    clear_roles(play)
    forget_waiting(play)
    play.attack, play.held = None, ()


def _cut_turn_short(play: Transition) -> None:
    play.ending = False
    if play.phase != "end":
        play.tell("turn-cut-short", ("RS-12.2", "R44"))
        if play.waiting:
            play.tell("attacks-lost", ("RS-12.2", "R25", "R68"), count=len(play.waiting))
        _drop_all_under_way(play)
        begin_end_phase(play)


def _next_to_move(play: Transition) -> int | None:
    while play.outcome is None:
        if play.agenda or play.fired:
            play.run_agenda(run_next)
            if play.agenda and play.outcome is None:
                return play.agenda[0].chooser
        elif play.ending:
            _cut_turn_short(play)
        elif (stage := play.stage) in {"main", "discard", "join"}:
            return play.active
        elif stage == "after":
            if not offer_next_target(play):
                _leave_attack(play)
        elif play.attack and (play.passes > 1 or combat.has_fizzled(play)):
            combat.resolve(play)
        elif stage == "respond":
            if not (play.attack and play.attack.response):
                return 1 - play.active
            play.open_window("responded", play.active)
        elif play.passes > 1 and play.held:
            let_land(play)
        elif play.passes > 1:
            finish_turn(play)
        elif play.sides[play.priority].hand or _might_act_with_no_hand(play, play.priority):
            return play.priority
        else:
            pass_priority(play)
    return None


def settle(play: Transition) -> tuple[State, tuple[Event, ...]]:
    """Runs every step that needs no choice, and returns the position where one is needed."""
    play.to_move = _next_to_move(play)
    if play.outcome:
        _drop_all_under_way(play)
        if play.phase == "counter":
            play.phase = "attack"
        play.stage, play.agenda, play.ending = "main", (), False
    if play.stage == "main":
        # So that equal boards are equal states, however they were reached.
        play.priority = play.passes = 0
    return play.freeze()
