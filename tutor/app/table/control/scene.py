"""What the latest step did on the board: the cards that moved, the attack, and its numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from tutor.app.table.control.choices import choice_of
from tutor.engine.playmat import Half, Playmat, Spot, places, row_key
from tutor.games import Game
from tutor.games.interfaces.handling import Cue
from tutor.session.tree import Node


class Flight(NamedTuple):
    start: str
    end: str
    # Where it fought on the way, or "".
    by: str = ""


class Arrow(NamedTuple):
    """With no `start`, it only points at its `end`."""

    start: str
    end: str
    kind: Literal["attack", "struck", "hint"]


class Scene(NamedTuple):
    # The depths of the positions that it leads from and to.
    since: int
    at: int
    flights: Sequence[Flight] = ()
    arrows: Sequence[Arrow] = ()
    # The shields and gates that fell.
    broken: Sequence[str] = ()
    cues: Sequence[Cue] = ()


class _Card(NamedTuple):
    # A card that stays within one of these has not moved: a lane, a hand, a pile.
    within: str
    # "" if it is face down.
    name: str
    key: str


def _cards(half: Half) -> Iterator[_Card]:
    for row in half.rows:
        whole = row_key(half.player, row.label)
        for spot in row.spots:
            within = spot.key if row.style in ("lanes", "tokens") else whole
            if spot.face:
                yield from (_Card(within, f.name, spot.key) for f in (spot.face, *spot.under))
            elif spot.shows == "back":
                yield _Card(within, "", whole if row.style == "hand" else spot.key)
    for pile in half.piles:
        names = [face.name for face in pile.faces] or ["" for _ in range(pile.size)]
        yield from (_Card(pile.key, name, pile.key) for name in names)


def _pair_off(
    gone: list[_Card], come: list[_Card], same: Callable[[_Card, _Card], bool]
) -> list[tuple[_Card, _Card]]:
    """Takes each matching pair out of the two lists."""
    pairs = []
    for old in gone[:]:
        if new := next((each for each in come if same(old, each)), None):
            gone.remove(old)
            come.remove(new)
            pairs.append((old, new))
    return pairs


def _moved(before: Half, after: Half) -> list[tuple[_Card, _Card]]:
    if before == after:
        return []
    gone, come = list(_cards(before)), list(_cards(after))
    _pair_off(gone, come, _Card.__eq__)
    _pair_off(gone, come, lambda old, new: old[:2] == new[:2])
    # A hand that is turned over, or a sacrifice card that rests, has gone nowhere.
    _pair_off(gone, come, lambda old, new: old.key == new.key and not (old.name and new.name))
    by_name = _pair_off(gone, come, lambda old, new: bool(old.name) and old.name == new.name)
    return by_name + _pair_off(gone, come, lambda old, new: not (old.name and new.name))


def _fight(mat: Playmat) -> list[tuple[str, str]]:
    spots = [place for place in places(mat).values() if isinstance(place, Spot)]
    targets = [spot.key for spot in spots if spot.role == "target"]
    return [(s.key, target) for s in spots if s.role == "attacker" for target in targets[:1]]


def _declared(game: Game, node: Node) -> list[tuple[str, str]]:
    if node.parent is None or node.action is None:
        return []
    gesture = choice_of(game, node.parent.state, node.action).gesture
    return [(gesture.cards[0], gesture.onto[0])] if gesture.attacks else []


def scene_of(
    game: Game, steps: Sequence[Node], mat: Playmat, mat_at: Callable[[Node], Playmat]
) -> Scene:
    """`steps` led to `mat`: a move, and the passes after it. No mat holds a secret."""
    first, at = steps[0], steps[-1].depth
    arrows = [Arrow(*pair, "attack") for pair in _fight(mat)]
    if first.parent is None:
        return Scene(at, at, arrows=arrows)
    before = mat_at(first.parent)
    old, new = places(before), places(mat)
    if not arrows:
        arrows = [Arrow(*pair, "struck") for pair in _declared(game, first) or _fight(before)]
    cues = [
        cue
        for step in steps
        for event in step.events
        for cue in game.handling.cues((step.parent or step).state, event)
    ]
    fought = {cue.card: cue.key for cue in cues if cue.card}
    moved = [
        pair for halves in zip(before.halves, mat.halves, strict=True) for pair in _moved(*halves)
    ]
    flights = [Flight(a.key, b.key, fought.get(a.name or b.name, "")) for a, b in moved]
    went = {flight.start: flight.end for flight in flights}

    def placed(cue: Cue) -> Cue:
        """It names its card only if that is not under it, and follows one whose place has gone."""
        spot = new.get(cue.key)
        if isinstance(spot, Spot) and spot.face and spot.face.name == cue.card:
            return cue._replace(card="")
        return cue if spot else cue._replace(key=went.get(cue.key, cue.key))

    broken = [
        key
        for key, spot in new.items()
        if isinstance(spot, Spot) and spot.shows == "broken"
        if isinstance(was := old.get(key), Spot) and was.shows != "broken"
    ]
    return Scene(first.parent.depth, at, flights, arrows, broken, [*map(placed, cues)])
