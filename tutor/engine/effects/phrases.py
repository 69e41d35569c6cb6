"""The phrases that mean the same in every game. A game's vocabulary adds its own."""

from tutor.engine.effects.model import Phrase

SHARED_PHRASES = (
    Phrase("own-turn", "condition", "on your turn", "on your turn", "on your turn"),
    Phrase(
        "present",
        "condition",
        "if (there is|you have|you control) {target}",
        "if there is {target}",
        "if there is another ally",
    ),
    Phrase(
        "absent",
        "condition",
        "unless there is {target}",
        "unless there is {target}",
        "unless there is an enemy",
    ),
    Phrase(
        "few-cards",
        "condition",
        "if you hold {n} or fewer (cards|card)",
        "if you hold {n} or fewer cards",
        "if you hold 2 or fewer cards",
    ),
    Phrase("draw", "step", "draw {n} [(cards|card)]", "draw {n} card{s}", "draw 2"),
    Phrase(
        "boost",
        "step",
        "give {target} {signed} {stat}",
        "give {target} {signed} {word}",
        "give an ally +20 {stat}",
        lasts=True,
    ),
    Phrase("destroy", "step", "destroy {target}", "destroy {target}", "destroy an enemy"),
    Phrase(
        "bounce",
        "step",
        "return {target} to [(its owner's|the|your)] hand",
        "return {target} to its owner's hand",
        "return an enemy to hand",
    ),
)
