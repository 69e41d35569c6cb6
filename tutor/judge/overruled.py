"""Where an event has ruled otherwise than the engine plays."""

from __future__ import annotations

from collections.abc import Iterable

from tutor.engine.reference import reference_of
from tutor.files.profile import Profile
from tutor.games import Game


def overruled_notes(game: Game, profile: Profile, rules: Iterable[str]) -> list[str]:
    """A warning for each of the cited interpretations that one of the event's rulings overrules."""
    return [
        f"This rests on {rule} ({reference_of(game).get(rule).title}), which the event has "
        f"overruled, and the tutor cannot play the event's ruling. Apply it by hand. "
        f"“{ruling.title}”: {ruling.text}"
        for rule, ruling in profile.overruling(rules)
    ]
