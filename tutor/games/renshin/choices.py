"""What a player may pick for the step of an effect that is resolving."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.cards import named
from tutor.engine.effects.model import Term
from tutor.engine.events import Refusal
from tutor.engine.notation import Ref
from tutor.games.renshin.cards import Card
from tutor.games.renshin.draft import Position, rider_at
from tutor.games.renshin.field import LANES, adjacent, empty_lanes, ref_of
from tutor.games.renshin.stacking import HIGHEST_BASE, stacking_refusals
from tutor.games.renshin.state import Job, Place
from tutor.games.renshin.targets import meant

MOST_ENHANCEMENTS = 2
_SHIELD_IN = tuple(Ref("shield", ref.lane) for ref in LANES)
# A Rider, a card in the hand or the Singularity, or a lane (of a slot or a shield).
Option = Place | Card | int


def step_of(job: Job) -> Term:
    return job.skill.steps[job.step]


def zone_of(step: Term) -> str:
    return "hand" if step.word == "hand" or step.op == "summon-self" else "singularity"


def enhances(job: Job, step: Term) -> bool:
    """Only a Utility's helpful effects count toward the limit (R49)."""
    helpful = step.op in ("heal", "protect", "cleanse") or (step.op == "boost" and step.amount > 0)
    return helpful and job.card.type == "Utility"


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


def options(position: Position, job: Job) -> dict[Ref, Option]:
    step = step_of(job)
    if job.picked is not None or step.op == "summon-self":
        owner = job.picked[0] if isinstance(job.picked, tuple) else job.player
        return {LANES[lane]: lane for lane in empty_lanes(position, owner)}
    if step.target:
        return {
            ref_of(position, place)._replace(enemy=place[0] != job.player): place
            for place in meant(position, job, step.target)
        }
    if step.op == "shatter":
        return dict(shield_refs(position, 1 - job.player).items())
    cards: tuple[Card, ...] = getattr(position.sides[job.player], zone_of(step))
    return dict(named(card for card in cards if card.fights and card.has(step.traits)).items())


def option_refusals(position: Position, job: Job, option: Option) -> Iterator[Refusal]:
    step = step_of(job)
    if isinstance(option, Card) and step.op == "summon":
        if not empty_lanes(position, job.player):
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
    if enhances(job, step) and rider.enhanced >= MOST_ENHANCEMENTS and option not in job.counted:
        yield Refusal("enhanced-twice", ("RS-13.6", "R49"), {"rider": rider.card})
    source = (job.player, job.lane)
    if job.mode == "assist" and step.target and step.target.pick != "self":
        if rider.role not in ("attacker", "target"):
            yield Refusal("assist-bystander", ("RS-9.16",), {"rider": rider.card})
        elif not (job.lane and adjacent(source, option)):
            yield Refusal("assist-too-far", ("RS-9.16", "R3"), {"rider": rider.card})


def idle_refusals(position: Position, job: Job, rule: str) -> Iterator[Refusal]:
    """Why an effect's first step could do nothing at all, so that it cannot be used."""
    step = step_of(job)
    if step.op == "reality" and not position.sides[job.player].realities:
        yield _no_target(job, rule)
    if not (step.target or is_choice(step)):
        return
    against = []
    for option in _unnamed_options(position, job):
        if not (reasons := tuple(option_refusals(position, job, option))):
            return
        against.append(reasons)
    if against:
        yield from min(against, key=lambda reasons: reasons[0].kind == "assist-bystander")
    else:
        yield _no_target(job, rule)


def _no_target(job: Job, rule: str) -> Refusal:
    facts = {"skill": job.card.title_of(job.skill), "text": job.skill.text}
    return Refusal("no-target", (rule,), facts)


def _unnamed_options(position: Position, job: Job) -> Iterable[Option]:
    """Naming Riders takes longer than finding them."""
    step = step_of(job)
    if step.target:
        return meant(position, job, step.target)
    return options(position, job).values()
