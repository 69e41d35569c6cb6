"""The effects that an Obsidian card may have."""

from __future__ import annotations

from tutor.engine.effects.model import Phrase, Skill, Term, Vocabulary
from tutor.engine.effects.phrases import SHARED_PHRASES

SYMBOLS = {name: name for name in ("Flame", "Tide", "Storm", "Stone", "Grove", "Dusk", "Dawn")}


def _trigger(op: str, says: str, *others: str) -> Phrase:
    return Phrase(op, "trigger", f"({'|'.join((says, *others))})", says, says)


_HEADERS = (
    _trigger("summoned", "when summoned", "when it is summoned", "on summon"),
    _trigger("turn-start", "at the start of your turn"),
    _trigger("attacks", "when it attacks"),
    _trigger("wins", "when it wins a battle"),
    _trigger("breaks", "when it destroys a gate"),
    _trigger("destroyed", "when it is destroyed", "when destroyed"),
    Phrase(
        "few-gates",
        "condition",
        "if you have {n} or fewer (gates|gate)",
        "if you have {n} or fewer gates",
        "if you have 2 or fewer gates",
    ),
)
_CARDS = "[(cards|card)]"
_STEPS = (
    Phrase(
        "surge",
        "step",
        "give {target} {signed} {stat} (this turn|until [the] end of [the] turn)",
        "give {target} {signed} {word} this turn",
        "give an ally +3 AT this turn",
    ),
    Phrase(
        "smite",
        "step",
        "destroy {target} with {n} or (less|lower) HP",
        "destroy {target} with {n} or less HP",
        "destroy an enemy with 3 or less HP",
    ),
    Phrase("ready", "step", "ready {target}", "ready {target}", "ready an ally"),
    Phrase(
        "halt",
        "step",
        "(halt|stop) {target} [from attacking]",
        "stop {target} from attacking",
        "halt an enemy for 2 turns",
        lasts=True,
    ),
    Phrase(
        "guard",
        "step",
        "your defenders (get|have) {signed} HP",
        "your defenders get {signed} HP",
        "your defenders get +1 HP",
    ),
    Phrase(
        "refresh",
        "step",
        f"ready {{n}} (sacrifice|sacrifices) {_CARDS}",
        "ready {n} sacrifice card{s}",
        "ready 2 sacrifice cards",
    ),
    Phrase(
        "offer",
        "step",
        f"sacrifice {{n}} {_CARDS} from [(your|the)] deck",
        "put {n} card{s} from the top of your deck into your Sacrifice zone, rested",
        "sacrifice 1 card from your deck",
    ),
    Phrase("discard", "step", f"discard {{n}} {_CARDS}", "discard {n} card{s}", "discard 1"),
    Phrase(
        "raid",
        "step",
        f"[(the|your)] opponent discards {{n}} {_CARDS}",
        "the opponent discards {n} card{s}",
        "the opponent discards 1",
    ),
    Phrase(
        "recover",
        "step",
        "recover (a|an) {traits} esper",
        "take a {traits} esper from your Grave into your hand",
        "recover a Flame esper",
    ),
    Phrase(
        "revive",
        "step",
        "revive (a|an) {traits} esper",
        "summon a {traits} esper from your Grave for free",
        "revive a cost 2 or lower esper",
    ),
    Phrase(
        "rebuild",
        "step",
        "rebuild a gate",
        "turn one of your destroyed gates face up",
        "rebuild a gate",
    ),
)


def is_continuous(skill: Skill, card_type: str) -> bool:
    """Whether it simply holds while its card is in play."""
    standing = card_type != "Event" and skill.slot != "ultimate"
    return standing and bool(skill.steps) and not skill.trigger


def _can_stand(step: Term) -> bool:
    picks = not step.target or step.target.pick in ("self", "each")
    return step.op in ("boost", "guard") and picks and not step.rounds and not step.optional


def _faults(skill: Skill, card_type: str) -> list[tuple[object, str, str]]:
    continuous = is_continuous(skill, card_type)
    trigger = skill.trigger.op if skill.trigger else ""
    targets = [term.target for term in (*skill.steps, *skill.conditions) if term.target]
    picks = [target.pick for target in targets]
    in_play = card_type == "Esper" and trigger != "destroyed"
    return [
        (
            skill.slot == "ultimate" and card_type != "Esper",
            "Only an esper has an Ultimate.",
            "Move this to the Effect.",
        ),
        (
            trigger and (skill.slot == "ultimate" or card_type == "Event"),
            "An Ultimate or an Event happens when its player chooses, so it has no trigger.",
            "Remove the trigger.",
        ),
        (
            card_type == "Gate" and trigger not in ("", "destroyed", "turn-start"),
            "That trigger never happens to a gate.",
            "Use “when destroyed” or “at the start of your turn”.",
        ),
        (
            continuous and not all(map(_can_stand, skill.steps)),
            "This effect never says when it happens.",
            "Start it with a trigger, as in “when summoned: draw 1”.",
        ),
        (
            not continuous and any(step.op == "guard" for step in skill.steps),
            "A bonus for defenders holds for as long as its card is in play.",
            "Put it on a line of its own in an esper's or a gate's Effect, with no trigger.",
        ),
        (
            "self" in picks and not in_play,
            "“self” is an esper on the battlefield, and this card is not there when it acts.",
            "Use a target such as “an ally”.",
        ),
        (
            "it" in picks and not in_play and "one" not in picks[: picks.index("it")],
            "“it” stands for no esper here.",
            "Choose one first, as in “ready an ally; give it +1 AT”.",
        ),
        (
            "attacker" in picks and trigger not in ("attacks", "wins", "breaks", "destroyed"),
            "There is no attacker when this effect happens.",
            "Use a target such as “an enemy”.",
        ),
        (
            "target" in picks or any(target.adjacent for target in targets),
            "Espers have no neighbours, and an attack's target is always a gate.",
            "Use a target such as “an enemy” or “each other ally”.",
        ),
        (
            any(step.optional and step.op == "raid" for step in skill.steps),
            "The opponent's discard cannot be optional.",
            "Remove “may”.",
        ),
    ]


VOCABULARY = Vocabulary(
    piece="esper",
    period="turn",
    phrases=(*_HEADERS, *SHARED_PHRASES, *_STEPS),
    words={
        "trait": SYMBOLS,
        "stat": {"AT": "AT", "HP": "HP", "attack": "AT", "ATK": "AT", "health": "HP"},
    },
    rank="cost",
    faults=_faults,
)
