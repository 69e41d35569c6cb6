"""Every kind of Renshin move."""

from tutor.games.renshin.verbs import (
    attacks,
    combinations,
    henshin,
    jingle,
    picks,
    responses,
    shields,
    skills,
    turn,
    utilities,
)
from tutor.games.renshin.verbs.base import Move

VERBS: dict[str, Move] = {
    verb.word: verb
    for module in (
        turn,
        henshin,
        jingle,
        attacks,
        combinations,
        shields,
        responses,
        skills,
        utilities,
        picks,
    )
    for verb in module.VERBS
}
