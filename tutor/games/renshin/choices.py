"""What a player may pick for the step of an effect that is resolving."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from tutor.engine.cards import Card as AnyCard
from tutor.engine.cards import named
from tutor.engine.effects import piles
from tutor.engine.effects.model import SELF, Target, Term
from tutor.engine.effects.progress import group_at, has_alternative
from tutor.engine.effects.survey import fits
from tutor.engine.events import Refusal
from tutor.engine.notation import Ref
from tutor.engine.transition import changed, made
from tutor.games.renshin.cards import Card
from tutor.games.renshin.field import LANES, adjacent, empty_lanes, playing
from tutor.games.renshin.lasting import helps
from tutor.games.renshin.operations import PILES
from tutor.games.renshin.stacking import HIGHEST_BASE, stacking_refusals
from tutor.games.renshin.state import SHIELDS, PendingEffect, Place
from tutor.games.renshin.stats import forbidden
from tutor.games.renshin.strikes import AIM, unreachable
from tutor.games.renshin.survey import (
    SURVEY,
    all_hold,
    group_of_status,
    has_special_text,
    meant,
    texts_on,
)
from tutor.games.renshin.transition import Position, rider_at
from tutor.games.renshin.triggers import clause_of
from tutor.games.renshin.vocabulary import MOVES, STRIKES, SUMMONS

MOST_ENHANCEMENTS = 2
YES = Ref("yes")
_SHIELD_IN = tuple(Ref("shield", ref.lane) for ref in LANES)
_PICKS_OFF_FIELD = frozenset((*SUMMONS, *piles.PICKING, "shatter", "rebuild"))
_FORBIDDEN_BY = {
    "destroy": "be destroyed", "heal": "be healed", "mend": "be healed",
    "push": "move", "swap": "move",
}  # fmt: skip
_AWAITING_RESULT = ("declared", "respond", "responded")
# A Rider, a card off the field, a lane (of a slot or a shield), or None for a plain yes.
Option = Place | AnyCard | int | None


def step_of(pending: PendingEffect) -> Term:
    return pending.progress.step or pending.skill.steps[pending.step]


def _aimed(position: Position, pending: PendingEffect, step: Term) -> Term:
    """A step that is about the attack under way is carried out on an attacker."""
    if step.op in STRIKES:
        return step._replace(target=Target("attacker"))
    if step.scope != "this":
        return step
    own = (pending.player, pending.lane) in playing(position, "attacker")
    return step._replace(target=SELF if own else Target("attacker"))


def with_step(position: Position, pending: PendingEffect, step: Term) -> PendingEffect:
    """The effect as this step begins."""
    if (step.op in piles.PICKING or piles.searches(step)) and not piles.needs_consent(step):
        progress = PILES.opening(position, pending, step)
    else:
        left = step.target.number if step.target else 1
        progress = changed(pending.progress, {"step": step, "left": left})
    return changed(pending, {"progress": progress})


def next_step_of(position: Position, pending: PendingEffect) -> Term | None:
    """What the effect's next step comes to, or None if its condition is not met."""
    steps = pending.skill.steps
    if steps[pending.step].op in STRIKES:
        return _aimed(position, pending, steps[pending.step])
    step = SURVEY.chosen(position, pending, group_at(steps, pending.step))
    return step and _aimed(position, pending, step)


def zone_of(pending: PendingEffect, step: Term) -> str:
    if step.op == "summon-self":
        return "singularity" if pending.skill.trigger else "hand"
    return step.word.lower()


def enhances(pending: PendingEffect, step: Term) -> bool:
    """Only a Utility's helpful effects count toward the limit (R49)."""
    return pending.card.type == "Utility" and helps(step)


def is_choice(step: Term) -> bool:
    if step.target:
        return step.target.pick in ("one", "attacker")
    return step.op in _PICKS_OFF_FIELD


def asks_consent(pending: PendingEffect, step: Term) -> bool:
    """Whether a step with “may” must first be accepted as a whole."""
    if not step.optional or pending.picked is not None:
        return False
    return piles.needs_consent(step) or not (is_choice(step) or step.op == "push")


def may_skip(pending: PendingEffect) -> bool:
    step = step_of(pending)
    if pending.picked is not None:
        return False
    if step.optional and not pending.progress.started:
        return True
    return step.target.up_to if step.target else piles.may_stop(step)


def shield_refs(position: Position, owner: int) -> dict[Ref, int]:
    """The shields that can be named. In a pile, that is only the top one (R2)."""
    lanes = [lane for lane, card in enumerate(position.sides[owner].shields, 1) if card]
    if position.switches["board"] == "three-slots":
        return {Ref("shield"): lane for lane in lanes[-1:]}
    return {_SHIELD_IN[lane]: lane for lane in lanes}


def _lanes(
    position: Position, pending: PendingEffect, step: Term, start: Place | None
) -> list[int]:
    """The slots open to a Rider that is moved from `start`, or to one that is summoned."""
    lanes = empty_lanes(position, start[0] if start else pending.player)
    if start and step.word == "adjacent":
        return [lane for lane in lanes if abs(lane - start[1]) == 1]
    if step.op == "summon-guard":
        shields = position.sides[pending.player].shields
        in_pile = position.switches["board"] == "three-slots"
        return [lane for lane in lanes if (any(shields) if in_pile else shields[lane - 1])]
    return lanes


def _partners(position: Position, pending: PendingEffect, step: Term, first: Place) -> list[Place]:
    assert step.second
    fitting = meant(position, pending, step.second)
    return [place for place in fitting if place[0] == first[0] and place != first]


def is_idle(position: Position, pending: PendingEffect, step: Term) -> bool:
    """Whether a step can do nothing here, whoever its targets are."""
    side, attack = position.sides[pending.player], position.attack
    under_way = attack is not None and position.stage in _AWAITING_RESULT
    match step.op:
        case "reality":
            return not side.realities
        case "negate":
            return not under_way
        case "redirect":
            return not under_way or bool(attack and attack.response)
        case "pay":
            return side.fp < step.amount
        case "pay-stamina":
            own = SURVEY.fixed(position, pending, "self")
            return not own or rider_at(position, own[0]).stamina <= step.amount
        case "summon-self" | "recover-self":
            zone = side.singularity if pending.skill.trigger else side.hand
            return pending.card not in zone
        case "rebuild" | "search" | "dig" | "reorder" | "scry":
            return not side.deck
        case "discard" | "discard-random" | "tuck":
            # A payment that may be declined is made in full or not at all.
            return step.optional and not step.opponent and len(side.hand) < step.amount
    return (step.scope == "this" and not under_way) or (
        step.until == "attack" and not (attack or position.waiting)
    )


def picks_for(position: Position, pending: PendingEffect, step: Term) -> Iterable[Option]:
    """Everything that the step could be given, whether or not it is allowed."""
    picked, side = pending.picked, position.sides[pending.player]
    if isinstance(picked, tuple) and step.op == "swap":
        return _partners(position, pending, step, picked)
    if picked is not None:
        return _lanes(position, pending, step, picked if isinstance(picked, tuple) else None)
    if not pending.progress.started and is_idle(position, pending, step):
        return ()
    if step.target:
        chosen = pending.progress.chosen
        places = meant(position, pending, step.target)
        return [place for place in places if place not in chosen] if chosen else places
    if step.op == "summon-self":
        return _lanes(position, pending, step, None)
    if step.op == "shatter":
        return shield_refs(position, 1 - pending.player).values()
    if step.op == "rebuild":
        lost = [lane for lane in range(1, SHIELDS + 1) if not side.shields[lane - 1]]
        return lost[:1] if position.switches["board"] == "three-slots" else lost
    if step.op not in _PICKS_OFF_FIELD or piles.needs_consent(step):
        return (None,)
    if step.op in piles.PICKING:
        return dict.fromkeys(PILES.pool(position, pending, step))
    cards: tuple[Card, ...] = getattr(side, zone_of(pending, step))
    cards = piles.in_order(cards) if piles.searches(step) else cards
    return dict.fromkeys(card for card in cards if step.second and fits(card, step.second))


def options(position: Position, pending: PendingEffect) -> Mapping[Ref, Option]:
    """The picks for the present step, by name in notation."""
    step = step_of(pending)
    if asks_consent(pending, step):
        return {YES: None}
    if step.op == "shatter":
        return shield_refs(position, 1 - pending.player)
    picks = list(picks_for(position, pending, step))
    cards = [pick for pick in picks if isinstance(pick, AnyCard)]
    refs: dict[Ref, Option] = {**named(cards)} if cards else {}
    for pick in picks:
        if isinstance(pick, tuple):
            name = rider_at(position, pick).stack[0].name
            refs[made(Ref, (name, pick[1], pick[0] != pending.player, ""))] = pick
        elif isinstance(pick, int):
            refs[_SHIELD_IN[pick] if step.op == "rebuild" else LANES[pick]] = pick
    return refs


def _summon_refusals(
    position: Position, pending: PendingEffect, step: Term, card: Card
) -> Iterator[Refusal]:
    assert step.second
    if not _lanes(position, pending, step, None):
        yield Refusal("no-room", ("RS-7.4", "R1"), {"card": card})
    # An effect that asks for a high Level by name says that no base is needed (RS-15.5).
    floors = [
        t.partition("=")[2] for t in step.second.traits if t.startswith(("level>=", "level="))
    ]
    if all(int(floor) <= HIGHEST_BASE for floor in floors):
        yield from stacking_refusals(position.switches, card, ())


def _shielded(
    position: Position, pending: PendingEffect, step: Term, place: Place
) -> Iterator[Refusal]:
    """The text that keeps a step from a Rider."""
    rule, card = clause_of(pending.card, pending.skill), rider_at(position, place).card
    if step.op in (*STRIKES, AIM, "redirect"):
        yield from unreachable(position, place)
        return
    if place[0] != pending.player and pending.card.type != "Reality":
        for text in texts_on(position, place, "immune")[:1]:
            facts = {"rider": card, "what": "enemy effects", "source": text.source}
            yield Refusal("immune", (rule, "R77"), facts)
        if step.target and step.target.pick == "one":
            yield from forbidden(position, place, rule, "be targeted")
        if step.op in MOVES:
            yield from forbidden(position, place, rule, "be moved")
    if step.op == "status":
        for word in ("", *group_of_status(step.word)):
            for text in texts_on(position, place, "steadfast", word)[:1]:
                what = f"being {word}" if word else "crowd control"
                yield Refusal(
                    "immune",
                    ("RS-14.1", "R77"),
                    {"rider": card, "what": what, "source": text.source},
                )
    if step.op in _FORBIDDEN_BY:
        yield from forbidden(position, place, rule, _FORBIDDEN_BY[step.op])


def _move_refusals(
    position: Position, pending: PendingEffect, step: Term, place: Place
) -> Iterator[Refusal]:
    rider = rider_at(position, place)
    if place == (pending.player, pending.lane) and (status := rider.stunned or rider.rooted):
        facts = {"rider": rider.card, "status": status, "doing": "move by its own skill"}
        yield Refusal("held", ("RS-14.3" if rider.stunned else "RS-14.2",), facts)
    if step.op == "push" and not _lanes(position, pending, step, place):
        yield Refusal("no-room", ("RS-7.4", "R1"), {"card": rider.card})
    if step.op == "swap" and pending.picked is None:
        paired = pending._replace(picked=place)
        partners = _partners(position, pending, step, place)
        if all(any(option_refusals(position, paired, step, each)) for each in partners):
            yield Refusal("no-swap", ("RS-7.2", "R83"), {"rider": rider.card})


def _assist_refusals(
    position: Position, pending: PendingEffect, step: Term, place: Place
) -> Iterator[Refusal]:
    rider = rider_at(position, place)
    if step.op in STRIKES:
        aimed, aim = pending._replace(aim=(place,)), pending.skill.steps[0].target
        fitting = not aim or aim.pick == "around" or SURVEY.covers(position, aimed, aim, place)
        if not (fitting and all_hold(position, aimed)):
            facts = {"skill": pending.card.title_of(pending.skill), "text": pending.skill.text}
            yield Refusal("condition-unmet", ("RS-4.7",), facts)
    elif pending.mode != "assist" or step.target == SELF or pending.picked is not None:
        return
    if rider.role not in ("attacker", "target"):
        yield Refusal("assist-bystander", ("RS-9.16",), {"rider": rider.card})
    elif not (pending.lane and adjacent((pending.player, pending.lane), place)):
        yield Refusal("assist-too-far", ("RS-9.16", "R3"), {"rider": rider.card})


def option_refusals(
    position: Position, pending: PendingEffect, step: Term, option: Option
) -> Iterator[Refusal]:
    if not isinstance(option, tuple):
        if isinstance(option, Card) and step.op in SUMMONS:
            yield from _summon_refusals(position, pending, step, option)
        return
    rider, op = rider_at(position, option), step.op
    if op in MOVES:
        yield from _move_refusals(position, pending, step, option)
    elif op == "redirect" and (option[0] == position.active or rider.role == "target"):
        yield Refusal("no-new-target", ("RS-8.1", "R84"), {"rider": rider.card})
    elif op == "sacrifice" and option[0] != pending.player:
        yield Refusal("not-yours", ("RS-7.1", "R86"), {"rider": rider.card})
    elif op == "ready" and rider.declared:
        yield Refusal("still-to-strike", ("RS-8.6", "R25"), {"rider": rider.card})
    if (
        rider.enhanced >= MOST_ENHANCEMENTS
        and enhances(pending, step)
        and option not in pending.counted
    ):
        yield Refusal("enhanced-twice", ("RS-13.6", "R49"), {"rider": rider.card})
    if option in pending.evaded:
        yield Refusal("evaded-already", ("RS-9.17", "R53"), {"rider": rider.card})
    if pending.mode in ("assist", "strike"):
        yield from _assist_refusals(position, pending, step, option)
    if has_special_text(position):
        yield from _shielded(position, pending, step, option)


def idle_refusals(position: Position, pending: PendingEffect, rule: str) -> Iterator[Refusal]:
    """Why an effect's first step could do nothing at all, so that it cannot be used."""
    step = next_step_of(position, pending)
    if step and step.op in STRIKES and pending.mode != "strike":
        return
    if pending.mode != "strike" and has_alternative(pending.skill):
        return
    if step is None:
        if len(group_at(pending.skill.steps, 0)) == len(pending.skill.steps):
            yield _no_target(pending, rule)
        return
    # Whether a hidden pile holds what is wanted must not decide what is allowed.
    unforeseen = step.op in ("dig", "discard", "tuck") or piles.searches(step)
    if unforeseen:
        if step.op not in ("discard", "tuck") and not position.sides[pending.player].deck:
            yield _no_target(pending, rule)
        return
    if step.op in piles.PICKING:
        pending = with_step(position, pending, step)
    against = []
    for option in picks_for(position, pending, step):
        if not (reasons := tuple(option_refusals(position, pending, step, option))):
            return
        against.append(reasons)
    if against:
        yield from min(against, key=lambda reasons: reasons[0].kind == "assist-bystander")
    else:
        yield _no_target(pending, rule)


def _no_target(pending: PendingEffect, rule: str) -> Refusal:
    facts = {"skill": pending.card.title_of(pending.skill), "text": pending.skill.text}
    return Refusal("no-target", (rule, "R56"), facts)
