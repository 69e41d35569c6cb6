"""Why a move must wait for another moment."""

from __future__ import annotations

from tutor.engine.events import Refusal, wrong_moment
from tutor.engine.wording import listed
from tutor.games.renshin.declarations import declares_all
from tutor.games.renshin.phases import PHASE, PHASES, WINDOWS
from tutor.games.renshin.state import State
from tutor.games.renshin.verbs import VERBS

_ATTACKS = ("attack", "combine", "break", "capture")
_RESPONSES = ("block", "dodge", "counter")


def mistimed(state: State, verb: str) -> Refusal:
    move = VERBS[verb]
    facts = {"move": move.called, "player": state.to_move, "now": PHASE[state.phase].name}
    if state.agenda or state.stage in ("discard", "join"):
        return wrong_moment("mistimed-choice", move.rules[:1], facts)
    if state.held and state.to_move != state.active and verb in (*_RESPONSES, "henshin"):
        return Refusal("no-response-to-skill", ("RS-8.3", move.rules[0], "R53"))
    if declares_all(state) and state.phase == "counter" and verb in _ATTACKS:
        return wrong_moment("mistimed-declared", (move.rules[0], "R25"))
    if state.waiting and state.stage == "main" and verb in (*_RESPONSES, "end", "pass"):
        return wrong_moment("mistimed-waiting", ("RS-8.1", "R25"))
    if state.phase == "counter" and state.stage == "main" and verb in (*_RESPONSES, "next"):
        return wrong_moment("mistimed-all-settled", ("RS-8.1", "R25"))
    if state.attack and verb in _ATTACKS:
        return wrong_moment("mistimed-attack", (move.rules[0], "R25"))
    if state.attack and state.attack.on != "rider" and verb in _RESPONSES:
        rules = ("RS-8.5", "R42") if state.attack.on == "shield" else ("RS-12.3", "R46")
        return wrong_moment("mistimed-no-response", rules)
    defending = state.to_move != state.active
    if state.attack and state.attack.on != "rider" and verb == "henshin" and defending:
        return wrong_moment("mistimed-no-henshin", ("RS-15.9", "R43"))
    if state.stage in WINDOWS:
        return wrong_moment("mistimed-window", (move.rules[0], "R48"), facts)
    if verb == "pass" and state.phase == "setup":
        return wrong_moment("mistimed-pass-setup", ("RS-5.6",))
    if verb == "pass":
        return wrong_moment(f"mistimed-pass-{state.stage}", ("RS-15.4", "R28"), facts)
    if verb == "next" and state.phase == "attack":
        return wrong_moment("mistimed-last-phase", move.rules)
    homes = tuple(phase.name for phase in PHASES if verb in phase.verbs)
    kind = "mistimed-phase" if homes else "mistimed-unasked"
    facts["homes"] = listed(homes[:1] if verb == "henshin" else homes, "or")
    return wrong_moment(kind, move.rules[:1], facts)
