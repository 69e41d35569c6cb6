"""The readings of the Renshin rulebook that can be switched."""

from tutor.engine.switches import Switch

SWITCHES = (
    Switch("board", ("five-lanes", "three-slots"), ("R1", "R2")),
    Switch("reach", ("any", "adjacent", "direct-adjacent"), ("R4",)),
    Switch("shield-guard", ("shield-lane", "same-lane", "any-rider"), ("R5",)),
    Switch("most-realities", ("six", "five"), ("R7",)),
    Switch("round", ("one-turn", "both-turns"), ("R12",)),
    Switch("deck-out", ("play-on", "lose"), ("R16",)),
    Switch("corresponding", ("character", "level-3-up", "any"), ("R19",)),
    Switch("high-on-high", ("allowed", "forbidden"), ("R20",)),
    Switch("same-level-change", ("keeps-damage", "resets"), ("R21",)),
    Switch("form-change-tie", ("fails", "succeeds"), ("R24",)),
    Switch("attacks", ("one-by-one", "declare-all"), ("R25",)),
    Switch("level-difference", ("absolute", "signed"), ("R29",)),
    Switch("mixed-finishers", ("allowed", "forbidden"), ("R32",)),
    Switch("group-block-damage", ("own-level", "target-level"), ("R35",)),
    Switch("true-damage-dodge", ("allowed", "forbidden"), ("R38",)),
    Switch("last-shield", ("ends-turn", "ends-turn-if-triggered"), ("R44",)),
    Switch("maiden-guard", ("any-rider", "centre-lane"), ("R45",)),
    Switch("stunned-attack", ("forbidden", "allowed", "any-skill"), ("R50",)),
    Switch("hostile-skill", ("answerable", "utilities-only"), ("R53",)),
    Switch("damaging-assist", ("blocked", "forbidden"), ("R54",)),
)
