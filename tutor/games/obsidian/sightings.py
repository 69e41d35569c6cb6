"""All that a player could name in a move, and what each thing is."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.events import Event
from tutor.engine.naming import Sighting
from tutor.engine.notation import Ref
from tutor.games.obsidian.state import State


def _half(view: State, player: int, enemy: bool) -> Iterator[Sighting]:
    def seen(name: str, lane: int, sort: str, kind: str, **facts: object) -> Sighting:
        account = Event(kind, (), {"name": name, "number": lane, "player": player, **facts})
        return Sighting(Ref(name, lane, enemy), sort, account)

    side = view.sides[player]
    for esper in side.field:
        yield seen(esper.card.name, esper.slot, "enemy" if enemy else "ally", "is-esper")
    for number, card in enumerate(side.gate_cards, 1):
        for name in ("gate", card.name):
            yield seen(name, number, "gate" if enemy else "own-gate", "is-gate")
    zones = {"held": side.hand, "sacrificed": side.ready + side.rested, "buried": side.grave}
    for sort, cards in zones.items():
        yield from (seen(card.name, 0, sort, f"is-{sort}") for card in cards if not card.inert)
    for card in (*(esper.card for esper in side.field), *side.hand):
        names = (skill.name for skill in card.skills if skill.name)
        yield from (seen(name, 0, "skill", "is-skill", card=card.name) for name in names)


def sightings(view: State, player: int) -> list[Sighting]:
    return [*_half(view, player, enemy=False), *_half(view, 1 - player, enemy=True)]
