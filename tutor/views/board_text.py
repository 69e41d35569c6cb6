"""The playmat of any game as plain text."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.playmat import Half, Playmat, Row, Spot
from tutor.engine.state import State
from tutor.engine.wording import player_name
from tutor.games import Game
from tutor.views.faces import describe
from tutor.views.html import capital

_SHOWS = {"back": "face down", "empty": "empty", "broken": "lost"}


def is_face_down(row: Row) -> bool:
    return all(spot.shows == "back" for spot in row.spots)


def seat_line(half: Half, you: int | None) -> str:
    """A player's name, resource and piles."""
    name = capital(player_name(half.player, you).removeprefix("the "))
    return " · ".join((name, half.resource[1], *(f"{p.label} {p.size}" for p in half.piles)))


def moment(game: Game, mat: Playmat, you: int | None) -> str:
    """The turn, whose it is, and the phase."""
    phase = next(each.name for each in game.phases if each.key == mat.phase)
    whose = "yours" if mat.active == you else f"{player_name(mat.active, you)}’s"
    return f"Turn {mat.turn}, {whose} · {phase}" if mat.turn else phase


def _spot(spot: Spot) -> str:
    said = describe(spot.face) if spot.face and spot.shows == "card" else _SHOWS[spot.shows]
    notes = ", ".join(filter(None, (spot.role, *spot.marks)))
    return f"{said} ({notes})" if notes else said


def _row(row: Row) -> Iterator[str]:
    if row.style == "tokens":
        standing = (spot.label for spot in row.spots if spot.shows not in ("broken", "empty"))
        yield f"{row.label}: {', '.join(standing) or 'none'}"
    elif all(spot.shows == "empty" for spot in row.spots):
        yield f"{row.label}: none"
    elif is_face_down(row):
        yield f"{row.label}: {len(row.spots)} face down"
    else:
        yield f"{row.label}:"
        for spot in row.spots:
            if spot.shows != "empty":
                yield (
                    f"  {spot.label}: {_spot(spot)}" if row.style == "lanes" else f"  {_spot(spot)}"
                )


def board_text(game: Game, view: State, *, bottom: int = 0, you: int | None = None) -> str:
    """`view` is a position with its secrets removed. The player `bottom` comes last."""
    mat = game.playmat(view)
    lines = [f"{game.title} · {moment(game, mat, you)}"]
    lines += (f"{spot.label}: {_spot(spot)}" for spot in mat.middle)
    for half in (mat.halves[1 - bottom], mat.halves[bottom]):
        lines.append(seat_line(half, you))
        lines += (f"  {line}" for row in half.rows for line in _row(row))
        lines += (f"  {spot.label}: {_spot(spot)}" for spot in half.aside)
    return "\n".join([*lines, game.explain(mat.prompt, you).text])
