"""The effects that a Renshin card may have, and the columns in which each can work."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from tutor.engine.effects import phrases as shared
from tutor.engine.effects.faults import holds_by_itself, needs_source, shared_faults, targets_in
from tutor.engine.effects.model import OF_PLAYERS, SELF, Fault, Skill, Target, Term, Vocabulary
from tutor.engine.effects.progress import group_at
from tutor.games.renshin.phrases import (
    DAMAGE_TYPES,
    FIGHTERS,
    HEADERS,
    ROOTED,
    STATUSES,
    STEPS,
    STUNNED,
    SYMBOLS,
    WORDS,
)

__all__ = [
    "DAMAGE_TYPES", "FIGHTERS", "ROOTED", "STATUSES", "STRIKES", "STUNNED", "SYMBOLS", "VOCABULARY",
]  # fmt: skip

STRIKES = ("deal", "true-damage")
MOVES = ("push", "swap")
SUMMONS = ("summon", "summon-guard", "summon-self")
# The steps after which "it" is a Rider, though they name no target.
PLACING = (*SUMMONS, *STRIKES)
# The steps that change attacks, and those that leave their text on a Rider or a player.
ON_ATTACKS = ("unanswerable", "harder", "faster", "thrift", "deeper", "imbue", "imbue-true")
_RULES = ("cannot", "immune", "steadfast", "resist", "reduce", "discount", "surcharge")
GRANTED = (*_RULES, *ON_ATTACKS, "survive")
_EXCEPTIONS = ("no-base", "outlast")
_STANDING = ("boost", "cheaper", *_RULES, *ON_ATTACKS, *_EXCEPTIONS)
_LIMITS = ("once", "each-turn")
# Conditions that cannot be meant for the moment of a Henshin alone.
_MOMENTS = ("own-turn", "attacked", "attack-is", "phase")


def is_activated(skill: Skill, card_type: str) -> bool:
    """Whether a player chooses when to use it."""
    if not skill.steps or skill.trigger or card_type == "Reality":
        return False
    if card_type not in FIGHTERS or skill.slot in ("ability", "finisher"):
        return True
    if skill.timings or skill.costs:
        return True
    return skill.slot == "text" and not all(map(_can_stand, skill.steps))


def is_continuous(skill: Skill, card_type: str) -> bool:
    """Whether it simply holds while its card is in play."""
    return bool(skill.steps) and not skill.trigger and not is_activated(skill, card_type)


def _can_stand(step: Term) -> bool:
    return holds_by_itself(step, _STANDING)


def is_part_of_strike(step: Term) -> bool:
    return step.op in STRIKES or step.scope == "this"


def strike_length(skill: Skill) -> int:
    """How many of a skill's first steps make up its attack."""
    return sum(map(is_part_of_strike, skill.steps)) if skill.steps[0].op in STRIKES else 0


def own_side(term: Term) -> Term:
    anyone = term.target and term.target.side == "any" and term.target.pick in ("one", "each")
    return (
        term._replace(target=term.target._replace(side="ally")) if term.target and anyone else term
    )


def _complete(skill: Skill, card_type: str) -> Skill:
    strike = next((at for at, step in enumerate(skill.steps) if step.op in STRIKES), None)
    if strike is not None and not skill.steps[strike].instead:
        early = skill.steps[:strike]
        before = tuple(step for step in early if step.scope != "this")
        rest = (*skill.steps[strike:], *(step for step in early if step.scope == "this"))
        skill = skill._replace(before=before, steps=rest)
        # What belongs to the attack itself goes before what comes of it.
        heads = [at for at, step in enumerate(skill.steps) if not (at and step.instead)]
        groups = [group_at(skill.steps, at) for at in heads]
        groups.sort(key=lambda group: not is_part_of_strike(group[0]))
        return skill._replace(steps=tuple(step for group in groups for step in group))
    if card_type == "Reality" and skill.conditions:
        # A Conditional Buff is for the side that meets it (RS-13.4), and its text should say so.
        steps = list(skill.steps if skill.trigger else map(own_side, skill.steps))
        return skill._replace(conditions=tuple(map(own_side, skill.conditions)), steps=tuple(steps))
    if card_type in FIGHTERS and is_continuous(skill, card_type) and _happens_once(skill):
        return skill._replace(trigger=Term("henshined"))
    return skill


def _happens_once(skill: Skill) -> bool:
    """Whether a Passive with no trigger is one that goes off when it is Henshined (RS-4.6)."""
    about_itself = True
    for step in skill.steps:
        follows = step.target and step.target.pick == "it" and not about_itself
        if _can_stand(step) and not follows:
            return False
        about_itself = about_itself and not step.target
    picks = [target.pick for target in targets_in(skill)]
    in_attack = "attacker" in picks or "target" in picks or _needs_an_attack(skill)
    recurring = any(term.op in (*_MOMENTS, "survive") and _is_plain(term) for term in skill.terms)
    return not (in_attack or recurring)


def _is_plain(term: Term) -> bool:
    return not (term.rounds or term.until)


def _needs_an_attack(skill: Skill) -> bool:
    return any(
        step.op in ("negate", "redirect") or step.scope == "this" or step.until == "attack"
        for step in skill.steps
    )


def _part(step: Term) -> tuple[bool, bool]:
    return step.op in STRIKES, is_part_of_strike(step)


def _strike_faults(skill: Skill, card_type: str) -> Iterator[Fault]:
    first = skill.steps[0]
    strikes = [step for step in skill.steps if step.op in STRIKES]
    reactive = skill.timing("immediately") or skill.timing("from-hand")
    yield (
        any(not step.instead or first.op not in STRIKES for step in strikes if step is not first)
        or (
            strikes and (reactive or not (card_type in FIGHTERS and is_activated(skill, card_type)))
        ),
        "“deal” makes an attack, so it belongs in a Rider's own skill, and only once.",
        "Elsewhere, write “hurt an enemy 1”.",
    )
    yield (
        any(
            step.op in ("true-damage", "imbue-true") and step.amount < 1 for step in skill.all_steps
        ),
        "True Damage is at least 1.",
        "Raise the number.",
    )
    if first.op not in STRIKES:
        return
    parts = skill.steps[: strike_length(skill)]
    yield (
        first.conditions or any(step.optional for step in parts),
        "An attack is made or not as a whole.",
        "Put its condition before the colon, and remove any “may”.",
    )
    yield (
        any(step.instead and _part(step) != _part(before) for before, step in pairwise(skill.steps))
        or any(step.times or (step.target not in (None, first.target)) for step in strikes[1:]),
        "Only another amount or kind of damage can replace an attack's.",
        "Write it as in “deal 30; deal 60 instead if the target is frozen”.",
    )
    aim = first.target
    yield (
        first.times and aim and (aim.pick != "one" or aim.number > 1),
        "An attack has several targets or strikes several times, not both.",
        "Remove one of the two.",
    )
    yield (
        aim and aim.pick != "around" and (aim.side != "enemy" or aim.near),
        "An attack is aimed at enemies.",
        "Write it as in “deal 30 to each enemy”.",
    )
    yield (
        any(each.op in ("did", "fell") for step in parts for each in step.conditions),
        "An attack's numbers are settled before anything has come of it.",
        "Use another condition.",
    )
    yield (
        any(term.op == "sacrifice" and term.target == SELF for term in skill.costs + skill.before),
        "A Rider that has been sacrificed cannot attack.",
        "Make it a later step: “win or lose: deal 90; sacrifice self”.",
    )


def _timing_faults(skill: Skill, card_type: str) -> Iterator[Fault]:
    ops = [step.op for step in skill.all_steps]
    fights, activated = card_type in FIGHTERS, is_activated(skill, card_type)
    continuous, moment = is_continuous(skill, card_type), skill.trigger
    yield (
        continuous and not all(map(_can_stand, skill.steps)),
        "This effect never says when it happens.",
        "Start it with a trigger, as in “at the start of your turn: draw 1”.",
    )
    yield (
        any(op in _EXCEPTIONS for op in ops)
        and (not (continuous and fights) or skill.conditions or skill.steps[0].conditions),
        "This exception always holds, so it takes no cost, trigger or condition.",
        "Put it on a line of its own in a Rider's Passive.",
    )
    yield (
        moment
        and not fights
        and (card_type == "Utility" or not (moment.op in OF_PLAYERS or moment.target)),
        f"That trigger never happens to a {card_type} card.",
        "Remove the trigger.",
    )
    yield (
        skill.costs and not activated,
        "Only an effect that a player chooses to use has a cost.",
        "Remove the cost, or make it a step: “may pay 1 FP; draw 1 if you do”.",
    )
    yield (
        not activated and any(t.op not in _LIMITS or continuous for t in skill.timings),
        "This timing is for an effect that a player chooses to use.",
        "Remove it, or move the effect to the Ability.",
    )
    yield (
        not fights and any(skill.timing(op) for op in ("immediately", "assist", "from-hand")),
        "Only a Rider's skill can be an Assist, immediate, or used from hand.",
        "Remove that timing: Utilities and Maidens already work on either turn.",
    )
    yield (
        skill.timing("threshold") and card_type != "Maiden",
        "Only a Maiden's Active waits for lost shields.",
        "Use “if you have 2 or fewer shields”.",
    )
    yield (
        any(not 1 <= t.amount <= 5 for t in skill.timings if t.op == "threshold"),
        "A player has five shields to lose.",
        "Use a number from 1 to 5.",
    )


def _step_faults(skill: Skill, card_type: str, in_play: bool) -> Iterator[Fault]:
    ops, first = [step.op for step in skill.all_steps], skill.steps[0]
    moment = skill.trigger
    fallen = moment is not None and moment.op == "defeated" and not moment.target
    pays_stamina = skill.cost("stamina") or "pay-stamina" in ops
    yield (
        not in_play and (pays_stamina or any(map(needs_source, targets_in(skill)))),
        "Only a Rider on the field has Stamina, a place and neighbours.",
        "Use a target such as “an ally”, and a cost in FP.",
    )
    yield (
        fallen and (pays_stamina or any(step.target == SELF for step in skill.steps)),
        "A defeated Rider has left the field.",
        "Use a target such as “an ally”, or “when it would be defeated”.",
    )
    yield (
        "evade" in ops and not skill.timing("immediately"),
        "A skill that evades is a response.",
        "Write it as “immediately: evade”.",
    )
    yield (
        "summon-self" in ops and not (skill.timing("from-hand") or fallen),
        "A card summons itself from the hand, or as it is defeated.",
        "Write it as “from hand: special summon self”.",
    )
    yield (
        "recover-self" in ops and not fallen,
        "Only a Rider that has just been defeated is in the Singularity when it acts.",
        "Start it with “when it is defeated”.",
    )
    yield (
        moment
        and moment.op == "falling"
        and first != Term("survive", Target("it") if moment.target else SELF),
        "“when it would be defeated” is for a Rider that holds on.",
        "Start with “self survives on 1 Stamina”, or for another Rider “it survives on 1 Stamina”.",
    )
    later = skill.steps[strike_length(skill) :] if first.op in STRIKES else ()
    results = [term for term in skill.terms if term.op == "won"]
    yield (
        len(results) > sum(each.op == "won" for step in later for each in step.conditions)
        or (any(term.negated for term in results) and not skill.timing("win-or-lose")),
        "Only a step after “deal” knows how the attack went, and a failed one needs “win or lose”.",
        "Write it as in “win or lose: deal 40; draw 1 if the attack fails”.",
    )
    yield (
        any(step.op == "thrift" and step.scope in ("this", "next") for step in skill.all_steps)
        or any(
            step.only and step.op in ("thrift", "imbue", "imbue-true") for step in skill.all_steps
        )
        or ("cheaper" in ops and card_type not in FIGHTERS),
        "This is settled before there is such an attack or card to describe.",
        "Write it as in “Normal Attacks by self cost 1 FP less”, or use “discount”.",
    )
    groups = [group_at(skill.all_steps, at) for at in range(len(skill.all_steps))]
    yield (
        any(
            any(step.op in MOVES for step in group)
            and group[0].target
            and any(step.target and step.target.pick == "it" for step in group[1:])
            for group in groups
        ),
        "A move cannot replace what is done to the same Rider, nor be replaced by it.",
        "Write two steps, as in “hurt an enemy 1; move it if it is blinded”.",
    )
    single = [step for step in skill.terms if step.op in ("swap", "redirect")]
    yield (
        any(t and (t.pick == "each" or t.number > 1) for s in single for t in (s.target, s.second)),
        "This step takes one Rider at a time.",
        "Write it as in “swap self with an adjacent ally”.",
    )
    yield (
        any(step.op == "imbue" and not (step.traits or step.word) for step in skill.all_steps)
        or any(
            trait not in SYMBOLS
            for term in skill.terms
            if term.op in (*STRIKES, "imbue", "protect", "resist", "reduce", "attack-is")
            for trait in term.traits
        ),
        "Damage is described by a symbol, a type, or both.",
        "Write it as in “Fire AR”.",
    )


def _faults(skill: Skill, card_type: str) -> Iterator[Fault]:
    in_play = card_type in FIGHTERS and not skill.timing("from-hand")
    yield from _strike_faults(skill, card_type)
    yield from _timing_faults(skill, card_type)
    yield from _step_faults(skill, card_type, in_play)
    continuous, stats = is_continuous(skill, card_type), ("Attack", "Defense", "Speed")
    yield from shared_faults(skill, "Rider", continuous, in_play, stats, PLACING)


VOCABULARY = Vocabulary(
    piece="Rider",
    period="round",
    clash="attack",
    phrases=(
        *HEADERS, *shared.header_phrases("Singularity"), *shared.defence_phrases("shield"),
        *shared.PIECE_PHRASES, *STEPS, *shared.pile_phrases("Singularity"),
        *shared.price_phrases("Henshin", "FP"),
    ),
    words=WORDS,
    rank="Level",
    nouns={
        "Rider": ("Riders", FIGHTERS),
        "Utility": ("Utilities", ("Utility",)),
        "card": ("cards", ()),
    },
    roles=("attacker", "target"),
    lanes=True,
    changes=("+10", "+20", "+30", "+50", "-10", "-20", "-30"),
    faults=_faults,
    complete=_complete,
)  # fmt: skip
