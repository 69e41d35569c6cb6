"""The readings of the Obsidian rulebook that can be switched."""

from tutor.engine.switches import Switch

SWITCHES = (
    Switch("fresh-sacrifice", ("pays", "waits"), ("O3",)),
    Switch("summons", ("many", "one"), ("O6",)),
    Switch("summoning-sickness", ("none", "one-turn"), ("O7",)),
    Switch("defence-cost", ("free", "paid"), ("O10",)),
    Switch("failed-attacker", ("dies", "survives"), ("O11",)),
    Switch("winning-defender", ("battlefield", "hand", "grave"), ("O12",)),
    Switch("lost-defence", ("gate-safe", "gate-falls"), ("O13",)),
    Switch("ultimate-limit", ("per-card", "per-player"), ("O14",)),
)
