"""The phases of a turn, and the stages at which play waits inside them."""

from tutor.engine.phases import Exit, Phase
from tutor.engine.switches import Switches

# Utilities, effects from hand and the Maiden's Passive fit into every phase (R48).
_ANY_TIME = ("play", "use")

PHASES = (
    Phase(
        "setup",
        "Set-up",
        ("RS-5.5", "RS-5.6", "RS-5.7"),
        ("5 shields, 5 cards, 3 FP", "keep or mulligan"),
        ("keep", "mulligan"),
        (Exit("next", "draw"),),
        in_turn=False,
    ),
    Phase(
        "draw",
        "Draw",
        ("RS-6.1", "RS-6.2", "RS-6.3"),
        ("draw 1, gain FP", "may trade 2 cards for 1"),
        ("discard", *_ANY_TIME, "next", "end"),
        (Exit("next", "jingle"), Exit("end", "end", "pass")),
    ),
    Phase(
        "jingle",
        "Jingle",
        ("RS-7.1", "RS-7.2", "RS-7.3"),
        ("Henshin, reposition", "give up a Rider for 1 FP"),
        ("henshin", *_ANY_TIME, "move", "sacrifice", "next", "end"),
        (Exit("next", "attack"), Exit("end", "end", "pass")),
    ),
    Phase(
        "attack",
        "Attack",
        ("RS-8.1", "RS-8.6"),
        ("one action for each Rider",),
        ("capture", "break", "attack", "combine", *_ANY_TIME, "end"),
        (Exit("attack", "counter", "attack"), Exit("end", "end", "done")),
    ),
    Phase(
        "counter",
        "Counter",
        ("RS-9.1", "RS-9.3", "RS-9.9", "RS-9.12"),
        ("Assist, change form", "Block, Dodge or Counter"),
        ("block", "dodge", "counter", "henshin", *_ANY_TIME),
        (Exit("resolved", "attack", "resolved"), Exit("end", "end", "last shield")),
    ),
    Phase(
        "end",
        "End",
        ("RS-11.1", "RS-15.2"),
        ("both refill to 5 cards", "durations count down"),
        (),
        (Exit("next", "draw", "other player"),),
    ),
)
PHASE = {phase.key: phase for phase in PHASES}
EXITS = {(phase.key, way.on): way.to for phase in PHASES for way in phase.exits}

# Under `attacks: declare-all`, the turn goes through these two once.
_DECLARING = {
    "attack": PHASE["attack"]._replace(
        rules=("RS-8.1", "RS-8.6", "R25"),
        summary=("one action for each Rider", "declare and pay for them all"),
        exits=(Exit("attack", "counter", "all declared"), Exit("end", "end", "no attack")),
    ),
    "counter": PHASE["counter"]._replace(
        summary=("each attack, in the order declared:", *PHASE["counter"].summary),
        exits=(Exit("resolved", "counter", "next attack"), Exit("end", "end", "all settled")),
    ),
}
PHASES_DECLARING_ALL = tuple(_DECLARING.get(phase.key, phase) for phase in PHASES)
# With attacks waiting, `next` takes up the first of them, and the turn cannot end.
WHILE_DECLARING = ("capture", "break", "attack", "combine", *_ANY_TIME, "next")
BETWEEN_ATTACKS = (*_ANY_TIME, "next")
AFTER_ATTACKS = (*_ANY_TIME, "end")


def phases_under(switches: Switches) -> tuple[Phase, ...]:
    return PHASES_DECLARING_ALL if switches["attacks"] == "declare-all" else PHASES


def after_an_attack(switches: Switches) -> str:
    counter = _DECLARING if switches["attacks"] == "declare-all" else PHASE
    return counter["counter"].after("resolved")


# In the stages "main" and "respond" a phase's own verbs are open. These are the others.
# Windows: "reply" (to a Utility), "closing" (a phase), "declared" and "responded" (an attack),
# "aimed" (a hostile skill) and "end". In the stage "after", an attack's effects resolve and
# nobody is asked anything.
WINDOWS = ("reply", "closing", "declared", "responded", "aimed", "end")
STAGE_VERBS = {
    **dict.fromkeys(WINDOWS, (*_ANY_TIME, "pass")),
    "discard": ("and",),
    "join": ("join", "strike"),
}
