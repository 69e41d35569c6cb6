"""What a player may pick for the step of an effect that is resolving."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.cards import named
from tutor.engine.effects.model import Target, Term
from tutor.engine.events import Refusal
from tutor.engine.notation import Ref
from tutor.games.renshin.cards import Card
from tutor.games.renshin.field import LANES, adjacent, empty_lanes, ref_of
from tutor.games.renshin.stacking import HIGHEST_BASE, stacking_refusals
from tutor.games.renshin.state import PendingEffect, Place
from tutor.games.renshin.targets import all_hold, meant
from tutor.games.renshin.transition import Position, rider_at

MOST_ENHANCEMENTS = 2
_SHIELD_IN = tuple(Ref("shield", ref.lane) for ref in LANES)
# A Rider, a card in the hand or the Singularity, or a lane (of a slot or a shield).
Option = Place | Card | int


def step_of(pending: PendingEffect) -> Term:
    step = pending.skill.steps[pending.step]
    if pending.mode == "strike" and not pending.step:
        return step._replace(target=Target("attacker"))
    return step


def zone_of(step: Term) -> str:
    return "hand" if step.word == "hand" or step.op == "summon-self" else "singularity"


def enhances(pending: PendingEffect, step: Term) -> bool:
    """Only a Utility's helpful effects count toward the limit (R49)."""
    helpful = step.op in ("heal", "protect", "cleanse") or (step.op == "boost" and step.amount > 0)
    return helpful and pending.card.type == "Utility"


def is_choice(step: Term) -> bool:
    if step.target:
        return step.op == "push" or step.target.pick in ("one", "attacker")
    return step.op in ("summon", "summon-self", "recover", "shatter")


def shield_refs(position: Position, owner: int) -> dict[Ref, int]:
    """The shields that can be named. In a pile, that is only the top one (R2)."""
    lanes = [lane for lane, card in enumerate(position.sides[owner].shields, 1) if card]
    if position.switches["board"] == "three-slots":
        return {Ref("shield"): lane for lane in lanes[-1:]}
    return {_SHIELD_IN[lane]: lane for lane in lanes}


def options(position: Position, pending: PendingEffect) -> dict[Ref, Option]:
    step = step_of(pending)
    if pending.picked is not None or step.op == "summon-self":
        owner = pending.picked[0] if isinstance(pending.picked, tuple) else pending.player
        return {LANES[lane]: lane for lane in empty_lanes(position, owner)}
    if step.target:
        return {
            ref_of(position, place)._replace(enemy=place[0] != pending.player): place
            for place in meant(position, pending, step.target)
        }
    if step.op == "shatter":
        return dict(shield_refs(position, 1 - pending.player).items())
    cards: tuple[Card, ...] = getattr(position.sides[pending.player], zone_of(step))
    return dict(named(card for card in cards if card.fights and card.has(step.traits)).items())


def option_refusals(
    position: Position, pending: PendingEffect, option: Option
) -> Iterator[Refusal]:
    step = step_of(pending)
    if isinstance(option, Card) and step.op == "summon":
        if not empty_lanes(position, pending.player):
            yield Refusal("no-room", ("RS-7.4", "R1"), {"card": option})
        # An effect that asks for a high Level by name says that no base is needed (RS-15.5).
        floors = (t.partition("=")[2] for t in step.traits if t.startswith(("level>=", "level=")))
        if all(int(floor) <= HIGHEST_BASE for floor in floors):
            yield from stacking_refusals(position.switches, option, ())
    if not isinstance(option, tuple):
        return
    rider = rider_at(position, option)
    if step.op == "push" and not empty_lanes(position, option[0]):
        yield Refusal("no-room", ("RS-7.4", "R1"), {"card": rider.card})
    if (
        enhances(pending, step)
        and rider.enhanced >= MOST_ENHANCEMENTS
        and option not in pending.counted
    ):
        yield Refusal("enhanced-twice", ("RS-13.6", "R49"), {"rider": rider.card})
    source = (pending.player, pending.lane)
    if option in pending.evaded:
        yield Refusal("evaded-already", ("RS-9.17", "R53"), {"rider": rider.card})
    strikes = pending.mode == "strike" and not pending.step
    if strikes and not all_hold(position, pending._replace(aim=(option,))):
        facts = {"skill": pending.card.title_of(pending.skill), "text": pending.skill.text}
        yield Refusal("condition-unmet", ("RS-4.7",), facts)
    if strikes or (pending.mode == "assist" and step.target and step.target.pick != "self"):
        if rider.role not in ("attacker", "target"):
            yield Refusal("assist-bystander", ("RS-9.16",), {"rider": rider.card})
        elif not (pending.lane and adjacent(source, option)):
            yield Refusal("assist-too-far", ("RS-9.16", "R3"), {"rider": rider.card})


def idle_refusals(position: Position, pending: PendingEffect, rule: str) -> Iterator[Refusal]:
    """Why an effect's first step could do nothing at all, so that it cannot be used."""
    step = step_of(pending)
    if step.op == "reality" and not position.sides[pending.player].realities:
        yield _no_target(pending, rule)
    if not (step.target or is_choice(step)):
        return
    against = []
    for option in _unnamed_options(position, pending):
        if not (reasons := tuple(option_refusals(position, pending, option))):
            return
        against.append(reasons)
    if against:
        yield from min(against, key=lambda reasons: reasons[0].kind == "assist-bystander")
    else:
        yield _no_target(pending, rule)


def _no_target(pending: PendingEffect, rule: str) -> Refusal:
    facts = {"skill": pending.card.title_of(pending.skill), "text": pending.skill.text}
    return Refusal("no-target", (rule, "R56"), facts)


def _unnamed_options(position: Position, pending: PendingEffect) -> Iterable[Option]:
    """Naming Riders takes longer than finding them."""
    step = step_of(pending)
    if step.target:
        return meant(position, pending, step.target)
    return options(position, pending).values()
