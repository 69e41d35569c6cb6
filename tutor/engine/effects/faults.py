"""Lines that parse and could work in no game."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from tutor.engine.effects.model import Fault, Skill, Target, Term

_FOR_CARDS = ("Henshins", "summons")
_LOOKING_BACK = ("did", "fell")
# The steps and triggers after which a piece may be gone.
_REMOVING = (
    "destroy", "bounce", "sacrifice", "hurt", "deal", "true-damage",
    "defeated", "destroyed", "beaten", "fells", "wins",
)  # fmt: skip


def targets_in(skill: Skill) -> list[Target]:
    return [each for term in skill.terms for each in (term.target, term.second) if each]


def needs_source(target: Target) -> bool:
    """Whether it makes sense only for a card that stands on the field."""
    compared = target.limit and target.limit.bound in ("<", ">")
    return bool(target.pick == "self" or target.adjacent or target.opposite or compared)


def holds_by_itself(step: Term, lasting_ops: Collection[str]) -> bool:
    """Whether the step can simply hold for as long as its card is in play."""
    picks = not step.target or step.target.pick in ("self", "each", "it")
    timed = step.rounds or step.until or step.scope in ("this", "next")
    looks_back = any(each.op in _LOOKING_BACK for each in step.conditions)
    return step.op in lasting_ops and picks and not (timed or step.optional or looks_back)


def _dangling_it(skill: Skill, has_source: bool, placing: Collection[str]) -> bool:
    known = has_source or bool(skill.trigger and skill.trigger.target)
    steps = skill.all_steps
    for term in (*skill.conditions, *steps):
        # A step's own conditions are about its own target.
        parts = [term] if term.target else list(term.with_parts())
        named = [each.target for each in parts if each.target]
        if not known and any("it" in (each.pick, each.near, each.besides) for each in named):
            return True
        known = known or (term in steps and bool(term.target or term.op in placing))
    return False


def _measures_the_fallen(skill: Skill) -> bool:
    gone = bool(skill.trigger and skill.trigger.op in _REMOVING)
    for step in skill.all_steps:
        measured = (
            step.per.target if step.per and step.per.word not in ("damage", "under", "") else None
        )
        if gone and measured and measured.pick not in ("self", "each") and step.scope != "this":
            return True
        gone = gone or step.op in _REMOVING
    return False


def shared_faults(
    skill: Skill,
    piece: str,
    continuous: bool,
    has_source: bool,
    stats: Collection[str],
    placing: Collection[str],
) -> Iterator[Fault]:
    """`stats` are the numbers that effects change, and `placing` the steps that add a piece."""
    terms, first = skill.terms, skill.all_steps[0]
    yield (
        any(each.op in _LOOKING_BACK for each in (*skill.conditions, *first.conditions)),
        "“if you do” and “if it falls” look back at an earlier step, and there is none.",
        "Put it after a later step, as in “may discard 1; draw 1 if you do”.",
    )
    yield (
        first.instead or any(step.instead and not step.conditions for step in skill.all_steps),
        "“instead” replaces the step before it, when a condition holds.",
        "Write it as in “draw 1; draw 2 instead if you hold 2 or fewer cards”.",
    )
    yield (
        _dangling_it(skill, has_source, placing),
        f"“it” stands for no {piece} here.",
        "Choose one first, as in “ready an ally; return it to hand”.",
    )
    limits = [each.limit for each in terms if each.limit]
    limits += [each.limit for each in targets_in(skill) if each.limit]
    yield (
        continuous
        and any(step.op in ("boost", "immune") for step in skill.steps)
        and (
            any(limit.stat in stats for limit in limits)
            or any(step.per and step.per.word in stats for step in skill.steps)
        ),
        "A standing bonus or immunity cannot depend on a number that such effects change.",
        "Give it a trigger, or describe the target in another way.",
    )
    yield (
        any(term.limit and term.limit.bound in ("<", ">") for term in terms) and not has_source,
        "“self” is a card on the field, and this card is not there when it acts.",
        "Compare with a number.",
    )
    yield (
        _measures_the_fallen(skill),
        f"Only a card in play has numbers to count, and this {piece} may be gone by then.",
        "Count it in an earlier step.",
    )
    given_up = [term.target for term in terms if term.op == "sacrifice" and term.target]
    yield (
        any(each.side != "ally" and each.pick not in ("self", "it") for each in given_up),
        "A player can sacrifice only an ally.",
        "Write “sacrifice an ally”, or use “destroy”.",
    )
    yield (
        any(
            term.target and (term.target.up_to or term.target.pick not in ("one", "self"))
            for term in skill.costs
        ),
        "A cost names exactly what is paid.",
        "Write it as in “sacrifice another ally”.",
    )
    yield (
        any(term.amount < 1 for term in skill.timings if term.op in ("once", "each-turn")),
        "This effect could never be used.",
        "Allow it at least once.",
    )
    cheaper = any(step.op == "cheaper" for step in skill.all_steps)
    yield (
        cheaper
        and (
            not continuous
            or any(step.op != "cheaper" for step in skill.steps)
            or any(map(needs_source, targets_in(skill)))
        ),
        "A card's own cost is changed while it is in the hand, by text that simply holds.",
        "Put it on a line of its own, with no trigger and nothing about “self”.",
    )
    yield (
        any(
            step.op == "discount" and step.traits and step.word not in _FOR_CARDS for step in terms
        ),
        "Only the cost of bringing in a card can depend on its kind.",
        "Remove the symbol or number.",
    )
    yield (
        any(step.scope == "this" and (step.rounds or step.until) for step in skill.all_steps),
        "A change to “this attack” ends with the attack.",
        "Remove the duration.",
    )
