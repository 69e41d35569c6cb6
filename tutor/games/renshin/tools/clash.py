"""Sets up a Renshin board from the numbers of one attack."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.engine import cards
from tutor.engine.cards import Catalog, Values
from tutor.engine.document import Doc
from tutor.engine.errors import IllegalAction
from tutor.engine.events import Event, Refusal
from tutor.engine.fields import Kind
from tutor.engine.notation import Action, Ref
from tutor.engine.switches import Switches
from tutor.engine.wording import listed
from tutor.games.interfaces.clash import ClashField, Group, Need, Numbers, Result, Staged
from tutor.games.renshin.cards import Card
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.state import MOST_FP, State
from tutor.games.renshin.vocabulary import STATUSES, strike_length

_LEVEL = ClashField("level", "Level", most=99)
_ATTACK, _DEFENSE, _SPEED = (
    ClashField(name.lower(), name) for name in ("Attack", "Defense", "Speed")
)
_STAMINA = ClashField("stamina", "Stamina", least=1, above="damage")
_DAMAGE = ClashField("damage", "Damage on it", need=Need.OPTIONAL, most=999)
_STATUS = ClashField("status", "Crowd control", Kind.CHOICE, Need.OPTIONAL, choices=STATUSES)
_COST = ClashField("cost", "Cost", most=99)
_NAME = ClashField("name", "Name", Kind.TEXT, Need.SPARE)
_TRUE = ClashField("true_damage", "True Damage", need=Need.OPTIONAL, least=1)


def _spare(*entries: ClashField) -> tuple[ClashField, ...]:
    return (*(replace(entry, need=Need.SPARE) for entry in entries), _NAME)


FORM = (
    Group(
        "attackers",
        "Attacker",
        (
            *(_LEVEL, _ATTACK, _SPEED, _STAMINA),
            ClashField("finisher", "Finisher", Kind.FLAG, Need.OPTIONAL),
            replace(_TRUE, instead_of="attack"),
            _DAMAGE,
            *_spare(_DEFENSE, _COST, _STATUS),
        ),
        most=3,
        rules=("RS-8.8", "R31"),
    ),
    Group(
        "defender",
        "Defender",
        (
            *(_LEVEL, _ATTACK, _DEFENSE, _SPEED, _STAMINA, _DAMAGE, _STATUS),
            replace(_TRUE, label="True Damage skill"),
            *_spare(_COST),
        ),
    ),
    Group(
        "helpers",
        "Helper",
        (_LEVEL, _DEFENSE, _STAMINA, _DAMAGE, *_spare(_ATTACK, _SPEED, _COST, _STATUS)),
        least=0,
        most=2,
        rules=("RS-9.6", "R34"),
    ),
    Group(
        "new_form",
        "New form",
        (_LEVEL, _ATTACK, _DEFENSE, _SPEED, replace(_STAMINA, above=""), _COST, _NAME),
        least=0,
    ),
    Group(
        "",
        "Defender's reserve",
        (ClashField("fierce_points", "Fierce Points", need=Need.OPTIONAL, most=MOST_FP),),
    ),
)
EXAMPLE = {
    "attackers": [{"level": 3, "attack": 50, "speed": 20, "stamina": 4, "finisher": True}],
    "defender": {"level": 1, "attack": 60, "defense": 20, "speed": 40, "stamina": 3},
}
LEADS_ON = ("change-form",)

# Lanes 1 to 3 around a target in lane 2 are adjacent on either board.
_TARGET = 2
_HELPER_LANES = (1, 3)
_NAMES = {(0, lane): f"attacker-{lane}" for lane in (1, 2, 3)} | {
    (1, _TARGET): "defender",
    **{(1, lane): f"helper-{at}" for at, lane in enumerate(_HELPER_LANES, 1)},
}
_OBSTACLES = {
    "too-costly": "too few Fierce Points",
    "lower-level": "lower Level",
    "high-on-high": "Level 3 or more already",
    "true-no-counter": "True Damage",
    "true-no-dodge": "True Damage",
}


def _card(given: Values, name: str, **more: str) -> dict[str, object]:
    # A stat that the form never asks of this card is never compared.
    stats = {key: given.get(key, 0) for key in ("level", "attack", "defense", "speed", "cost")}
    return {"name": given.get("name") or name, **stats, "stamina": given["stamina"], **more}


def _rider(given: Values, name: str, **more: str) -> dict[str, object]:
    state = {key: given[key] for key in ("damage", "status") if key in given}
    return {"card": _card(given, name, **more), **state}


def _skill(given: Values) -> dict[str, str]:
    slot = "finisher" if given.get("finisher") else "ability"
    if "true_damage" in given:
        return {slot: f"deal {given['true_damage']} true damage"}
    return {slot: f"deal {given['attack']}"} if given.get("finisher") else {}


def _board(numbers: Numbers) -> dict[str, object]:
    attackers, (defender,) = numbers["attackers"], numbers["defender"]
    helpers = zip(_HELPER_LANES, enumerate(numbers["helpers"], 1), strict=False)
    return {
        "phase": "attack",
        "you": {
            "fp": MOST_FP,
            "field": {
                lane: _rider(
                    each, f"Attacker {lane}" if attackers[1:] else "Attacker", **_skill(each)
                )
                for lane, each in enumerate(attackers, 1)
            },
        },
        "opponent": {
            "fp": numbers[""][0].get("fierce_points", MOST_FP),
            "field": {
                _TARGET: _rider(defender, "Defender", character="Defender", **_skill(defender)),
                **{lane: _rider(each, f"Helper {at}") for lane, (at, each) in helpers},
            },
            "hand": [_card(form, "New form", character="Defender") for form in numbers["new_form"]],
        },
    }


def stage(numbers: Numbers, switches: Switches) -> Staged[State]:
    start = state = RULES.read_board(Doc(_board(numbers)), Catalog(Card), switches)
    attackers = [rider.card for rider in state.sides[0].field if rider]
    assumed: tuple[str, ...] = ()
    if "fierce_points" not in numbers[""][0]:
        assumed = ("The defender has enough Fierce Points for any response.",)
    events: tuple[Event, ...] = ()
    line: tuple[Action, ...] = ()
    for lane, card in enumerate(attackers, 1):
        using = list(card.strikes)[-1]
        if lane > 1:
            action = Action("join", Ref(lane=lane), using)
        else:
            verb = "combine" if attackers[1:] else "attack"
            action = Action(verb, Ref(lane=lane), using, Ref(lane=_TARGET))
        try:
            state, more = _declare(state, action)
        except IllegalAction as error:
            reasons = error.refusals
            # "Nobody can join" only introduces the real reason.
            refusals = tuple(each for each in reasons if each.kind != "no-partner")
            return Staged(state, (), refusals, assumed, start)
        events, line = events + more, (*line, action)
    if state.waiting:
        # Where all attacks are declared first, this is the only one.
        line += (Action("next"),)
        state, more = RULES.step(state, line[-1])
        events += more
    return Staged(state, events, (), assumed, start, line)


def _declare(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    if action.verb == "join" and state.stage != "join":
        # The others struck without this Rider, because it could not join: ask why.
        if state.waiting:
            state, _ = RULES.step(state, "next")
        state = state._replace(stage="join", phase="attack", to_move=0)
    return RULES.step(state, action)


def name(numbers: Numbers, action: Action) -> tuple[str, str] | None:
    if action.verb == "henshin":
        higher = int(numbers["new_form"][0]["level"]) > int(numbers["defender"][0]["level"])
        return "change-form", "Level up" if higher else "Change form"
    if not action.using:
        return action.verb, action.verb.capitalize()
    if action.verb == "counter":
        return "skill-counter", "Counter with the skill"
    everyone = len(action.using) == len(numbers["helpers"])
    return ("combination-block", "Combination Block") if everyone else None


def outcome(numbers: Numbers, before: State, events: Sequence[Event], after: State) -> Result:
    damage: dict[str, int] = {}
    defeated = []
    for event in events:
        if event.kind in ("damage", "defeated"):
            who = _NAMES[event.facts["player"], event.facts["lane"]]
            if event.kind == "damage":
                damage[who] = damage.get(who, 0) + event.facts["amount"]
            else:
                defeated.append(who)
    keys = {"cost": before.sides[1].fp - after.sides[1].fp, "damage": damage, "defeated": defeated}
    return Result(keys, _summary(numbers, damage, defeated), _brief(numbers, damage, defeated))


def _called(numbers: Numbers, riders: Sequence[str]) -> str:
    """Riders as a judge would name them: "defender and both attackers"."""
    names = ["defender"] if "defender" in riders else []
    for role in ("helper", "attacker"):
        places = sorted(who[-1] for who in riders if who.startswith(role))
        if places and len(places) == len(numbers[f"{role}s"]):
            names.append((role, f"both {role}s", f"all {role}s")[len(places) - 1])
        elif places:
            names.append(f"{role}{'s' if places[1:] else ''} {listed(places)}")
    return listed(names)


def _summary(numbers: Numbers, damage: Mapping[str, int], defeated: Sequence[str]) -> str:
    alike: dict[int, list[str]] = {}
    for who, amount in damage.items():
        alike.setdefault(amount, []).append(who)
    parts, fallen = [], list(defeated)
    for amount, riders in alike.items():
        s = "" if riders[1:] else "s"
        parts.append(f"{_called(numbers, riders)} lose{s} {amount} Stamina")
        if set(riders) <= set(fallen):
            parts[-1] += f" and fall{s}"
            fallen = [who for who in fallen if who not in riders]
    if fallen:
        parts.append(f"{_called(numbers, fallen)} fall{'' if fallen[1:] else 's'}")
    return ", ".join(parts) or "no damage"


def _brief(numbers: Numbers, damage: Mapping[str, int], defeated: Sequence[str]) -> str:
    alike: dict[tuple[int, bool], list[str]] = {}
    for who in dict.fromkeys((*damage, *defeated)):
        alike.setdefault((damage.get(who, 0), who in defeated), []).append(who)
    parts = []
    for (amount, fell), riders in alike.items():
        fall = " (fall)" if riders[1:] else " (falls)"
        parts.append(f"{_called(numbers, riders)} −{amount}{fall if fell else ''}")
    return ", ".join(parts)


def obstacle(refusal: Refusal) -> str:
    facts = refusal.facts
    if refusal.kind == "too-slow":
        speeds = facts["speeds"]
        return f"Speed {facts['speed']} does not beat {sum(speeds)}"
    if refusal.kind == "held":
        return str(facts["status"])
    return _OBSTACLES.get(refusal.kind, "")


def from_card(card: cards.Card, group: str) -> Mapping[str, Values]:
    assert isinstance(card, Card)
    if not card.fights:
        return {}
    ways = {"": dict(card.definition)}
    for skill in filter(None, card.strikes.values() if group == "attackers" else ()):
        strike = skill.steps[0]
        numbers = {key: value for key, value in card.definition.items() if key != "attack"}
        numbers["attack" if strike.op == "deal" else "true_damage"] = strike.amount
        # The calculator takes numbers, and knows nothing of text that changes an attack.
        partly = strike.per or strike_length(skill) > 1
        ways[f"{card.title_of(skill)} (base damage only)" if partly else card.title_of(skill)] = {
            **numbers,
            "finisher": skill.slot == "finisher",
        }
    # On a card, "finisher" is the Finisher's text; in a clash, it says that one is being used.
    ways[""].pop("finisher", None)
    return ways


def reword(numbers: Numbers, event: Event) -> Event | None:
    if event.kind == "passed":
        return None
    if event.kind == "defeated":
        # The clash never said which forms lie beneath a Rider.
        under = Event("with-any-forms" if event.facts["under"].facts["forms"] else "alone", ())
        return event._replace(facts={**event.facts, "under": under})
    return event
