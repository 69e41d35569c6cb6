"""The steps of a turn. The rulebook gives their order but no names, so these are ours."""

from tutor.engine.phases import Exit, Phase

_ANY_TIME = ("play", "use")
_END = Exit("end", "end", "end the turn")

PHASES = (
    Phase(
        "setup",
        "Set-up",
        ("OC-1.2", "OC-1.3"),
        ("5 gates face up", "draw 7 cards"),
        (),
        (Exit("done", "draw"),),
        in_turn=False,
    ),
    Phase(
        "draw",
        "Draw",
        ("OC-2.2", "OC-2.4"),
        ("ready your cards", "draw 2"),
        (),
        (Exit("done", "sacrifice"),),
    ),
    Phase(
        "sacrifice",
        "Sacrifice",
        ("OC-2.3",),
        ("you may place 1 card", "face down"),
        ("sacrifice", *_ANY_TIME, "next", "end"),
        (Exit("next", "summon"), _END),
    ),
    Phase(
        "summon",
        "Summon",
        ("OC-3.1", "OC-3.2"),
        ("rest sacrifice cards", "to summon espers"),
        ("summon", *_ANY_TIME, "next", "end"),
        (Exit("next", "attack"), _END),
    ),
    Phase(
        "attack",
        "Attack",
        ("OC-4.1",),
        ("rest an esper", "to attack a gate"),
        ("attack", *_ANY_TIME, "end"),
        (Exit("attack", "battle", "attack a gate"), _END),
    ),
    Phase(
        "battle",
        "Battle",
        ("OC-4.2", "OC-4.3", "OC-4.4"),
        ("defend from hand,", "or lose the gate"),
        ("defend", "decline"),
        (Exit("done", "attack", "resolved"), Exit("over", "over", "last gate falls")),
    ),
    Phase(
        "end",
        "End",
        ("OC-2.1",),
        ("the turn passes",),
        (),
        (Exit("done", "draw", "other player"), Exit("over", "over", "stalemate")),
    ),
    Phase("over", "Game over", ("OC-6.1",), ("destroy all 5 gates to win",), (), (), in_turn=False),
)
PHASE = {phase.key: phase for phase in PHASES}
EXITS = {(phase.key, way.on): way.to for phase in PHASES for way in phase.exits}
