"""How far an effect has got within one step, and how steps hang together."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.effects.model import OF_PLAYERS, SELF, Skill, Term


class StepProgress(NamedTuple):
    # The present step, once it has begun: its conditions are then tested and its amount counted.
    step: Term | None = None
    # How many more picks it may take, and whether one has been made.
    left: int = 0
    started: bool = False
    # The pieces picked so far.
    chosen: tuple[tuple[int, int], ...] = ()
    # How many cards from the top of the deck its player is looking at.
    seen: int = 0
    # What "if you do" and "if it falls" look back at.
    did: bool = True
    fell: bool = False

    def finished(self, step: Term, did: bool, fell: bool = False) -> StepProgress:
        """Several steps in a row may look back at the same one."""
        looks_at = [condition.op for condition in step.conditions]
        did = self.did if "did" in looks_at else did
        fell = self.fell if "fell" in looks_at or not step.target else fell
        return FRESH if did and not fell else StepProgress(did=did, fell=fell)


FRESH = StepProgress()


def group_at(steps: Sequence[Term], at: int) -> Sequence[Term]:
    """A step, with those that may replace it."""
    end = at + 1
    while end < len(steps) and steps[end].instead:
        end += 1
    return steps[at:end]


def has_alternative(skill: Skill) -> bool:
    """Whether some step is for when an earlier one is not carried out."""
    return any(each.op == "did" and each.negated for s in skill.steps for each in s.conditions)


class Standing(NamedTuple):
    """One step of a line that holds while its card is in play."""

    skill: Skill
    at: int
    # With "it" spelled out.
    step: Term
    # The later steps that replace it.
    rivals: Sequence[Term]
    # Whether its line's conditions and its target are all there is to test.
    plain: bool


def standing_steps(skills: Iterable[Skill]) -> dict[tuple[str, str], list[Standing]]:
    """By what they do, as in ("boost", "Attack")."""
    found: dict[tuple[str, str], list[Standing]] = {}
    for skill in skills:
        about = SELF
        for at, step in enumerate(skill.steps):
            if step.target:
                about = about if step.target.pick == "it" else step.target
                step = step._replace(target=about)
            rivals = group_at(skill.steps, at)[1:]
            plain = not (rivals or step.conditions or step.per)
            found.setdefault(key_of(step), []).append(Standing(skill, at, step, rivals, plain))
    return found


def key_of(step: Term) -> tuple[str, str]:
    """A change to damage is looked up whatever its type, which is then tested."""
    return step.op, "" if step.op in ("resist", "reduce", "imbue") else step.word


def by_trigger(skills: Iterable[Skill], watching: bool) -> dict[str, tuple[Skill, ...]]:
    """The triggered skills that are about another piece or a player, or those that are not."""
    found: dict[str, tuple[Skill, ...]] = {}
    for skill in skills:
        if (moment := skill.trigger) and watching == bool(moment.target or moment.op in OF_PLAYERS):
            found[moment.op] = (*found.get(moment.op, ()), skill)
    return found
