"""The effects that an Obsidian card may have."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.effects.faults import holds_by_itself, needs_source, shared_faults, targets_in
from tutor.engine.effects.model import OF_PLAYERS, SELF, Fault, Skill, Term, Vocabulary
from tutor.engine.effects.phrases import (
    PIECE_PHRASES,
    cost,
    count,
    defence_phrases,
    happening,
    header_phrases,
    pile_phrases,
    price_phrases,
    step,
    timing,
    trigger,
)

SYMBOLS = {name: name for name in ("Flame", "Tide", "Storm", "Stone", "Grove", "Dusk", "Dawn")}
_STATS = {"AT": "AT", "HP": "HP", "attack": "AT", "ATK": "AT", "health": "HP"}
_DEEDS = (
    "ready",
    "use its Ultimate",
    "be destroyed",
    "be destroyed in battle",
    "be targeted",
    "defend",
    "be destroyed by Events",
    "be targeted by Events",
)
_TALLIES = {
    "gates": "defences", "gate": "defences", "sacrifice cards": "sacrifices",
    "cards in the deck": "deck", "cards in hand": "hand",
}  # fmt: skip
_SACRIFICES = "(sacrifice card{s}|(sacrifice|sacrifices) [card{s}])"

_HEADERS = (
    cost("rest", "rest {target}", "rest self"),
    cost("tap", f"rest {{n}} {_SACRIFICES}", "rest 2 sacrifice cards"),
    trigger("summoned", "(when summoned|on summon)", target=None),
    happening("summoned", "is summoned")._replace(example="when another ally is summoned"),
    happening("wins", "wins a battle"),
    happening("beaten", "loses a battle"),
    happening("breaks", "destroys a gate"),
    happening("destroyed", "is destroyed", "when destroyed"),
    happening("defends", "defends"),
    happening("defended", "is defended against"),
    trigger("targeted", "when it is attacked"),
    trigger("plays", "when you play an Event"),
    trigger("plays", "when the opponent plays an Event", opponent=True),
    timing("attacked", "while you are attacked"),
    count("tally", "sacrifice card you have", word="sacrifices"),
)
_STEPS = (
    step("ready", "ready {target}", "ready an ally"),
    step("rest", "rest {target}", "rest an enemy"),
    step(
        "halt",
        "(halt|stop) {target} [from attacking]",
        "halt an enemy for 2 turns",
        "stop {target} from attacking",
        lasts=True,
    ),
    step("guard", "your defenders (get|have) {signed} HP", "your defenders get +1 HP", lasts=True),
    step(
        "charge",
        "your next attack gets {signed} AT",
        "your next attack gets +2 AT",
        lasts=True,
        scope="next",
    ),
    step(
        "undefended",
        "{attacks} cannot be defended [by {partner}]",
        "attacks by self cannot be defended by a cost 2 or lower esper",
        lasts=True,
    ),
    step("refresh", f"ready {{n}} {_SACRIFICES}", "ready 2 sacrifice cards"),
    step("refresh-all", "ready each sacrifice card"),
    step("tap", f"rest {{n}} {_SACRIFICES}", "rest 1 sacrifice card"),
    step(
        "tap",
        "rest {n} of the opponent's sacrifice cards",
        "rest 2 of the opponent's sacrifice cards",
        opponent=True,
    ),
    step(
        "offer",
        "sacrifice {n} (card{s}|) from (your|the|) deck",
        "sacrifice 1 card from your deck",
        "put {n} card{s} from the top of your deck into your Sacrifice zone, rested",
    ),
    step(
        "allow",
        "allow {n} more sacrifice{s}",
        "allow 1 more sacrifice",
        "you may put {n} more card{s} into your Sacrifice zone this turn",
    ),
    step(
        "recover",
        "recover {cards}",
        "recover a Flame esper",
        "take {cards} from your Grave into your hand",
    ),
    step(
        "summon",
        "revive {cards}",
        "revive a cost 2 or lower esper",
        "summon {cards} from your Grave for free",
        word="grave",
    ),
    step(
        "summon",
        "summon {cards} from [(your|the)] {zone}",
        "summon a cost 2 or lower esper from hand",
        "summon {cards} from your {zone} for free",
    ),
    step("revive-self", "revive self", says="summon this card from your Grave for free"),
    step("rebuild", "rebuild a gate", says="turn one of your destroyed gates face up"),
    step("shatter", "destroy an enemy gate"),
)

# The steps that leave their text on an esper or a player, and those that can simply hold.
_RULES = ("guard", "cannot", "immune", "undefended", "discount", "surcharge")
GRANTED = (*_RULES, "charge", "allow")
_STANDING = (*_RULES, "boost", "halt", "cheaper")
# The triggers that come while an attack is waiting for its answer, and those just after.
_IN_BATTLE = ("attacks", "targeted", "defends", "defended")
_AFTER_BATTLE = ("wins", "beaten", "breaks", "destroyed", "loses")
_EXTREMES = ("highest", "lowest")
_FOR_GATES = ("destroyed", "targeted", *OF_PLAYERS)


def is_continuous(skill: Skill, card_type: str) -> bool:
    """Whether it simply holds while its card is in play."""
    standing = card_type != "Event" and skill.slot != "ultimate"
    return standing and bool(skill.steps) and not skill.trigger


def _needs_a_battle(skill: Skill) -> bool:
    return any(s.op == "negate" or s.scope == "this" or s.until == "attack" for s in skill.steps)


def _complete(skill: Skill, card_type: str) -> Skill:
    """An Event that negates an attack can only be meant as an answer to one."""
    answers = card_type == "Event" and any(step.op == "negate" for step in skill.steps)
    if answers and not skill.timing("attacked"):
        return skill._replace(timings=(Term("attacked"), *skill.timings))
    return skill


def _placement_faults(skill: Skill, card_type: str) -> Iterator[Fault]:
    continuous, moment = is_continuous(skill, card_type), skill.trigger
    yield (
        skill.slot == "ultimate" and card_type != "Esper",
        "Only an esper has an Ultimate.",
        "Move this to the Effect.",
    )
    yield (
        moment and (skill.slot == "ultimate" or card_type == "Event"),
        "An Ultimate or an Event happens when its player chooses, so it has no trigger.",
        "Remove the trigger.",
    )
    yield (
        card_type == "Gate" and moment and not moment.target and moment.op not in _FOR_GATES,
        "That trigger never happens to a gate.",
        "Use “when destroyed” or “at the start of your turn”.",
    )
    yield (
        card_type == "Esper" and moment and moment.op == "targeted",
        "An attack aims at a gate, never at an esper.",
        "Use “when an enemy attacks” or “when it defends”.",
    )
    yield (
        continuous and not all(holds_by_itself(each, _STANDING) for each in skill.steps),
        "This effect never says when it happens.",
        "Start it with a trigger, as in “when summoned: draw 1”.",
    )
    yield (
        skill.costs and (continuous or moment),
        "Only an Event or an Ultimate has a further cost.",
        "Make it a step, as in “may discard 1; draw 2 if you do”.",
    )
    yield (
        skill.timing("attacked") and card_type != "Event",
        "Only an Event is played while you are attacked.",
        "Use a trigger such as “when an enemy attacks”.",
    )
    yield (
        any(step.op == "cheaper" or step.word == "defend" for step in skill.steps)
        and not (
            continuous
            and card_type == "Esper"
            and all(s.target in (None, SELF) for s in skill.steps)
        ),
        "This is text for an esper's own Effect, about itself in the hand.",
        "Write it as in “self cannot defend”, with no trigger.",
    )
    yield (
        skill.timings and (continuous or skill.slot == "ultimate"),
        "A standing effect has no uses to count, and an Ultimate has just one.",
        "Remove the limit.",
    )


def _faults(skill: Skill, card_type: str) -> Iterator[Fault]:
    yield from _placement_faults(skill, card_type)
    moment = skill.trigger.op if skill.trigger else ""
    own = not (skill.trigger and skill.trigger.target)
    fallen = own and moment == "destroyed"
    in_play = card_type == "Esper" and not (fallen or (own and moment == "beaten"))
    moment = "targeted" if skill.timing("attacked") else moment
    continuous = is_continuous(skill, card_type)
    targets, ops = targets_in(skill), [each.op for each in skill.steps]
    picks = [target.pick for target in targets]
    yield (
        "target" in picks or any(t.adjacent or t.opposite or t.near for t in targets),
        "Espers have no neighbours, and an attack's target is always a gate.",
        "Use a target such as “an enemy” or “each other ally”.",
    )
    yield (
        not in_play and any(map(needs_source, targets)),
        "“self” is an esper on the battlefield, and this card is not there when it acts.",
        "Use a target such as “an ally”.",
    )
    yield (
        "attacker" in picks and moment not in (*_IN_BATTLE, *_AFTER_BATTLE) and not continuous,
        "There is no attacker when this effect happens.",
        "Use a target such as “an enemy”.",
    )
    yield (
        "defender" in picks and moment not in _IN_BATTLE[2:] and not continuous,
        "There is no defender when this effect happens.",
        "Use “when it defends” or “when it is defended against”.",
    )
    yield (
        _needs_a_battle(skill) and moment not in _IN_BATTLE,
        "No attack is under way when this effect happens.",
        "Use a trigger such as “when an enemy attacks”, or write “your next attack”.",
    )
    yield (
        any(each.scope in ("normal", "finisher") or each.only for each in skill.steps),
        "Espers have one kind of attack.",
        "Write “attacks by self”.",
    )
    yield (
        any(each.op == "undefended" and each.scope == "this" for each in skill.steps)
        and moment in _IN_BATTLE[2:],
        "The attack has been defended by then.",
        "Use “when it attacks”.",
    )
    barred = [each.second for each in skill.steps if each.op == "undefended" and each.second]
    yield (
        any(t.pick != "one" or t.state or (t.limit and t.limit.bound in _EXTREMES) for t in barred),
        "A defender is described by what is printed on it.",
        "Write it as in “by an esper with 3 or less HP”.",
    )
    yield (
        ("recover-self" in ops or "revive-self" in ops) and not (fallen and card_type == "Esper"),
        "Only an esper that has just been destroyed is in the Grave when it acts.",
        "Start it with “when it is destroyed”.",
    )
    yield (
        any(
            each.op == "summon" and each.second and each.second.noun != "esper"
            for each in skill.steps
        ),
        "Only an esper can be summoned.",
        "Write “an esper”.",
    )
    yield (
        any(each.optional and each.opponent and each.op == "discard" for each in skill.steps),
        "The opponent's discard cannot be optional.",
        "Remove “may”.",
    )
    yield from shared_faults(skill, "esper", continuous, in_play, ("AT", "HP"), PLACING)


PLACING = ("summon", "revive-self")
VOCABULARY = Vocabulary(
    piece="esper",
    period="turn",
    clash="battle",
    phrases=(
        *_HEADERS, *header_phrases("Grave"), *defence_phrases("gate"),
        *PIECE_PHRASES, *_STEPS, *pile_phrases("Grave"), *price_phrases("summon", ""),
    ),
    words={
        "trait": {**SYMBOLS, **{f"non-{name}": f"non-{name}" for name in SYMBOLS}},
        "stat": _STATS,
        "number": {"HP": "HP", **_STATS, "cost": "cost"},
        "state": {name: name for name in ("rested", "ready", "attacking", "defending")},
        "deed": {deed: deed for deed in _DEEDS},
        "tally": _TALLIES,
        "compared": {**_TALLIES, "espers": "pieces", "cards in the Grave": "pile"},
        "spending": {"summons": "summons"},
        "spend": {"summon": "summons"},
        "zone": {"hand": "hand", "deck": "deck"},
    },
    rank="cost",
    nouns={"esper": ("espers", ("Esper",)), "Event": ("Events", ("Event",)), "card": ("cards", ())},
    roles=("attacker", "defender"),
    lanes=False,
    changes=("+1", "+2", "+3", "+5", "-1", "-2", "-3"),
    faults=_faults,
    complete=_complete,
)  # fmt: skip
