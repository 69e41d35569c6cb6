"""The effects that a Renshin card may have."""

from __future__ import annotations

from tutor.engine.effects.model import Phrase, Skill, Term, Vocabulary
from tutor.engine.effects.phrases import SHARED_PHRASES

FIGHTERS = ("Rider", "Pseudo-Rider", "Kaijin")
_SYMBOL_CODES = {
    "BR": "Brute", "FI": "Fire", "AQ": "Aqua", "CR": "Cryo", "WI": "Wind",
    "EA": "Earth", "TH": "Thunder", "BL": "Blight", "ME": "Mecha", "CS": "Cosmic",
}  # fmt: skip
SYMBOLS = {**{name: name for name in _SYMBOL_CODES.values()}, **_SYMBOL_CODES}
DAMAGE_TYPES = {
    "AD": "AD", "AR": "AR", "AP": "AP",
    "direct": "AD", "range": "AR", "ranged": "AR", "ability": "AP",
}  # fmt: skip

ROOTED = ("rooted", "trapped", "bound")
STUNNED = ("stunned", "frozen", "paralyzed", "incapacitated")
# Each way to name a crowd control, as a state or as the verb that inflicts it.
STATUSES = {
    **{name: name for name in (*ROOTED, *STUNNED, "blinded")},
    "root": "rooted", "trap": "trapped", "bind": "bound", "binded": "bound",
    "stun": "stunned", "freeze": "frozen", "freezed": "frozen",
    "paralyze": "paralyzed", "paralyse": "paralyzed", "paralysed": "paralyzed",
    "incapacitate": "incapacitated", "blind": "blinded",
}  # fmt: skip


def _plain(op: str, role: str, pattern: str, says: str) -> Phrase:
    return Phrase(op, role, f"({says}|{pattern})" if pattern else says, says, says)


_FP = "(FP|fierce points|fierce point)"
_HEADERS = (
    Phrase("fp", "cost", f"{{n}} {_FP}", "{n} FP", "2 FP"),
    Phrase("stamina", "cost", "{n} stamina", "{n} Stamina", "1 Stamina"),
    _plain("henshined", "trigger", "when summoned|when it enters", "when Henshined"),
    _plain("turn-start", "trigger", "", "at the start of your turn"),
    _plain("damaged", "trigger", "when damaged", "when it is damaged"),
    _plain("defeated", "trigger", "when defeated", "when it is defeated"),
    _plain("wins", "trigger", "", "when it wins a clash"),
    _plain("breaks", "trigger", "", "when it breaks a shield"),
    _plain("immediately", "timing", "", "immediately"),
    _plain("assist", "timing", "assist", "as an Assist"),
    _plain("from-hand", "timing", "from hand", "from your hand"),
    _plain("once", "timing", "", "once per game"),
    _plain("each-turn", "timing", "", "once per turn"),
    _plain("win-or-lose", "timing", "", "win or lose"),
    Phrase(
        "threshold",
        "timing",
        "at {n} (shields|shield) lost",
        "when you have lost {n} shield{s}",
        "at 3 shields lost",
    ),
    _plain("attacked", "condition", "when attacked", "while you are attacked"),
    Phrase(
        "attack-is",
        "condition",
        "against [(a|an)] {traits} [{damage}] (attacks|attack|damage)",
        "against {traits} {word} attacks",
        "against Fire AR attacks",
    ),
    Phrase(
        "few-shields",
        "condition",
        "if you have {n} or fewer shields",
        "if you have {n} or fewer shields",
        "if you have 2 or fewer shields",
    ),
    Phrase(
        "suffers",
        "condition",
        "if {target} is {status}",
        "if {target} is {word}",
        "if an enemy is blinded",
    ),
)
_STEPS = (
    Phrase(
        "true-damage",
        "step",
        "deal {n} true [damage]",
        "attack for {n} True Damage",
        "deal 2 true damage",
    ),
    Phrase(
        "deal",
        "step",
        "deal {n} {traits} [{damage}] [damage]",
        "attack for {n} {traits} {word} damage",
        "deal 40 Fire AR",
    ),
    Phrase(
        "status",
        "step",
        "{status} {target}",
        "leave {target} {word}",
        "freeze the target for 2 rounds",
        lasts=True,
    ),
    Phrase(
        "protect",
        "step",
        "protect {target} from {n} {traits} [{damage}] damage",
        "prevent the next {n} Stamina of {traits} {word} damage to {target}",
        "protect an ally from 2 damage",
        lasts=True,
    ),
    Phrase(
        "discount",
        "step",
        "discount {spending} by {n} [FP]",
        "your {word} cost {n} FP less",
        "discount Henshins by 1",
        lasts=True,
    ),
    Phrase(
        "heal",
        "step",
        "heal {target} [(by|for)] {n} [stamina]",
        "restore {n} Stamina to {target}",
        "heal an ally 2",
    ),
    Phrase(
        "hurt",
        "step",
        "hurt {target} [(by|for)] {n} [stamina]",
        "take {n} Stamina from {target}",
        "hurt an enemy 1",
    ),
    Phrase(
        "cleanse", "step", "cleanse {target}", "free {target} of crowd control", "cleanse an ally"
    ),
    Phrase(
        "push", "step", "(move|push) {target}", "move {target} to an empty slot", "move an enemy"
    ),
    Phrase("gain", "step", f"gain {{n}} {_FP}", "gain {n} FP", "gain 1 FP"),
    Phrase("drain", "step", f"drain {{n}} {_FP}", "the opponent loses {n} FP", "drain 1 FP"),
    Phrase(
        "summon-self",
        "step",
        "[special] summon (self|this rider|this card)",
        "special summon this card",
        "special summon self",
    ),
    Phrase(
        "summon",
        "step",
        "[special] summon (a|an) {traits} [(rider|card)] from [(your|the)] {zone}",
        "special summon a {traits} Renshin card from your {word}",
        "special summon a Level 1 or lower Rider from hand",
    ),
    Phrase(
        "recover",
        "step",
        "recover (a|an) {traits} [(rider|card)]",
        "take a {traits} Renshin card from your Singularity into your hand",
        "recover a Fire Rider",
    ),
    Phrase("evade", "step", "evade [the attack]", "evade the attack", "evade"),
    Phrase(
        "reality",
        "step",
        "change [the] reality",
        "change the Reality to the top card of your Reality pile",
        "change the Reality",
    ),
    _plain("shatter", "step", "break a shield", "break an enemy shield"),
    _plain("no-base", "step", "needs no base", "it needs no base to Henshin"),
    _plain(
        "outlast", "step", "outlast|outlasts 0 stamina", "it stays at 0 Stamina until the End Phase"
    ),
)

STRIKES = ("deal", "true-damage")
_STANDING = ("boost", "discount", "no-base", "outlast")
_NEEDS_A_CHOICE = ("push", "summon", "summon-self", "recover", "shatter")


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
    picks = not step.target or step.target.pick in ("self", "each")
    return step.op in _STANDING and picks and not step.rounds and not step.optional


def _faults(skill: Skill, card_type: str) -> list[tuple[object, str, str]]:
    ops = [step.op for step in skill.steps]
    fights, activated = card_type in FIGHTERS, is_activated(skill, card_type)
    continuous = is_continuous(skill, card_type)
    terms = (*skill.steps, *skill.conditions)
    targets = [term.target for term in terms if term.target]
    in_play = fights and not skill.timing("from-hand")
    not_a_strike = skill.timing("immediately") or skill.timing("from-hand")
    reactive = any(skill.timing(op) for op in ("immediately", "assist", "from-hand"))
    return [
        (
            any(op in STRIKES for op in ops[1:])
            or (ops[0] in STRIKES and (not_a_strike or not (fights and activated))),
            "“deal” makes an attack, so it must be the first step of a Rider's own skill.",
            "Elsewhere, write “hurt an enemy 1”.",
        ),
        (
            ops[0] == "true-damage" and skill.steps[0].amount < 1,
            "True Damage is at least 1.",
            "Raise the number.",
        ),
        (
            continuous and not all(map(_can_stand, skill.steps)),
            "This effect never says when it happens.",
            "Start it with a trigger, as in “when Henshined: draw 1”.",
        ),
        (
            not continuous and any(op in ("no-base", "outlast") for op in ops),
            "This exception always holds, so it takes no cost or trigger.",
            "Put it on a line of its own in the Passive.",
        ),
        (
            skill.trigger
            and not fights
            and (skill.trigger.op != "turn-start" or card_type == "Utility"),
            f"That trigger never happens to a {card_type} card.",
            "Remove the trigger.",
        ),
        (
            skill.costs and not activated,
            "Only an effect that a player chooses to use has a cost.",
            "Remove the cost, or the trigger.",
        ),
        (
            not activated
            and any(t.op not in ("once", "each-turn") or continuous for t in skill.timings),
            "This timing is for an effect that a player chooses to use.",
            "Remove it, or move the effect to the Ability.",
        ),
        (
            not in_play
            and (skill.cost("stamina") or any(t.pick == "self" or t.adjacent for t in targets)),
            "Only a Rider on the field has Stamina, a place and neighbours.",
            "Use a target such as “an ally”, and a cost in FP.",
        ),
        (
            not fights and reactive,
            "Only a Rider's skill can be an Assist, immediate, or used from hand.",
            "Remove that timing: Utilities and Maidens already work on either turn.",
        ),
        (
            "evade" in ops and not skill.timing("immediately"),
            "A skill that evades is a response.",
            "Write it as “immediately: evade”.",
        ),
        (
            "summon-self" in ops and not skill.timing("from-hand"),
            "A card summons itself from the hand.",
            "Write it as “from hand: special summon self”.",
        ),
        (
            skill.timing("threshold") and card_type != "Maiden",
            "Only a Maiden's Active waits for lost shields.",
            "Use “if you have 2 or fewer shields”.",
        ),
        (
            any(not 1 <= t.amount <= 5 for t in skill.timings if t.op == "threshold"),
            "A player has five shields to lose.",
            "Use a number from 1 to 5.",
        ),
        (
            any(
                step.optional
                and step.op not in _NEEDS_A_CHOICE
                and not (step.target and step.target.pick == "one")
                for step in skill.steps
            ),
            "“may” goes with a step in which the player picks something.",
            "Remove “may”.",
        ),
    ]


VOCABULARY = Vocabulary(
    piece="Rider",
    period="round",
    phrases=(*_HEADERS, *SHARED_PHRASES, *_STEPS),
    words={
        "trait": {**SYMBOLS, "Kaijin": "Kaijin", "Pseudo-Rider": "Pseudo-Rider"},
        "stat": {
            "Attack": "Attack", "Defense": "Defense", "Speed": "Speed", "ATK": "Attack",
            "DEF": "Defense", "Defence": "Defense", "Defend": "Defense", "SPD": "Speed",
        },
        "damage": DAMAGE_TYPES,
        "status": STATUSES,
        "spending": {
            "Henshins": "Henshins", "Henshin": "Henshins", "skills": "skills", "attacks": "attacks",
        },
        "zone": {"hand": "hand", "Singularity": "Singularity"},
    },
    rank="Level",
    faults=_faults,
)  # fmt: skip
