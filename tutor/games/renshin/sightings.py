"""All that a player could name in a move, and what each thing is."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.events import Event
from tutor.engine.naming import Sighting
from tutor.engine.notation import Ref
from tutor.games.renshin.cards import Card
from tutor.games.renshin.state import State


def _seen(ref: Ref, sort: str, kind: str, **facts: object) -> Sighting:
    return Sighting(ref, sort, Event(kind, (), {"name": ref.name, "lane": ref.lane, **facts}))


def _text_of(card: Card, enemy: bool) -> Iterator[Sighting]:
    for skill in card.skills:
        if not skill.automated:
            sort = "manual"
        else:
            sort = "skill" if skill in card.activated.values() else "passive"
        ref = Ref(card.title_of(skill), enemy=enemy)
        yield _seen(ref, sort, f"is-{sort}", card=card)


def _shields(view: State, player: int, enemy: bool) -> Iterator[Sighting]:
    side = view.sides[player]
    if view.switches["board"] == "three-slots":
        sort, ref = "shield" if side.shields_left else "broken", Ref("shield", enemy=enemy)
        yield _seen(ref, sort, "is-shield-pile", player=player, count=side.shields_left)
        return
    for lane, card in enumerate(side.shields, 1):
        sort = "shield" if card else "broken"
        ref = Ref("shield", lane, enemy)
        yield _seen(ref, sort if enemy else "own-shield", f"is-{sort}", player=player)


def _half(view: State, player: int, enemy: bool) -> Iterator[Sighting]:
    side = view.sides[player]
    for lane, rider in enumerate(side.field, 1):
        if rider:
            ref = Ref(rider.card.name, lane, enemy, rider.card.tag)
            yield _seen(ref, "enemy" if enemy else "ally", "is-rider", player=player)
        else:
            yield _seen(Ref("", lane, enemy), "empty", "is-empty", player=player)
    hand = [card for card in side.hand if not card.inert]
    for card in hand:
        sort = "held" if card.fights else "utility"
        yield _seen(Ref(card.name, 0, enemy, card.tag), sort, f"is-{sort}", player=player)
    for name, sort in ((side.maiden.name, "maiden"), ("Maiden", "title")):
        ref, sort = Ref(name, enemy=enemy), "enemy-maiden" if enemy else sort
        kind = "is-unnamed-maiden" if side.maiden.inert else "is-maiden"
        yield _seen(ref, sort, kind, player=player, card=side.maiden)
    yield from _shields(view, player, enemy)
    stacks = [rider.stack for rider in side.field if rider]
    for top, *forms in stacks:
        for card in forms:
            yield _seen(Ref(card.name, 0, enemy, card.tag), "form", "is-form", top=top)
    for card in side.singularity:
        yield _seen(Ref(card.name, 0, enemy, card.tag), "fallen", "is-fallen", player=player)
    for card in (*(stack[0] for stack in stacks), side.maiden, *hand):
        yield from _text_of(card, enemy)


def sightings(view: State, player: int) -> list[Sighting]:
    return [
        *_half(view, player, enemy=False),
        *_half(view, 1 - player, enemy=True),
        _seen(Ref(view.reality.name), "reality", "is-reality"),
        *_text_of(view.reality, enemy=False),
    ]
