"""The playmat of any game as one picture, which needs no stylesheet and prints well."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tutor.engine.playmat import Face, Half, Playmat, Row, Spot
from tutor.engine.state import State
from tutor.games import Game
from tutor.views.art import symbol_colour
from tutor.views.board_text import is_face_down, moment, seat_line
from tutor.views.labels import wrapped
from tutor.views.sketch import blank_diagram, colour

if TYPE_CHECKING:
    from tutor.views.digraph import Diagram

_ACROSS = 5
_CARD, _SIDE = 124, 64
_MAT = _SIDE + _ACROSS * (_CARD + 4)
_BLANK_LINE = '<TR><TD HEIGHT="11"></TD></TR>'
_ROLES = {"attacker": "bad", "target": "accent", "helper": "good", "captured": "bad"}


def _text(text: str, size: int, width: int, ink: str = "ink", bold: bool = False) -> str:
    """A row of a table. An empty text gives none."""
    lines = wrapped(text, (width - 8) / size / (1.12 if bold else 1.04))
    marked = (f"<B>{line}</B>" if bold else line for line in lines)
    font = f'<FONT POINT-SIZE="{size}" COLOR="{colour(ink)}">{{}}</FONT>'
    return "".join(f"<TR><TD>{font.format(line)}</TD></TR>" for line in marked)


def _table(rows: str, attributes: str = 'BORDER="0"', spacing: int = 0) -> str:
    inside = rows or "<TR><TD> </TD></TR>"
    shape = f'CELLBORDER="0" CELLSPACING="{spacing}" CELLPADDING="1"'
    return f"<TABLE {attributes} {shape}>{inside}</TABLE>"


def _effects(face: Face) -> Iterator[str]:
    for line in face.lines:
        text = " – ".join(filter(None, (line.heading, line.text)))
        yield text if line.automated else f"{text} (not automated)"


def _front(face: Face) -> str:
    badge = face.badge[0] if face.badge else ""
    cost = f"cost {face.cost.value}" if face.cost else ""
    name = _table(_text(face.name, 11, _CARD, "panel", bold=True))
    life = face.life
    return "".join(
        (
            f'<TR><TD BGCOLOR="{symbol_colour(face)}">{name}</TD></TR>',
            _text(" · ".join(filter(None, (badge, face.symbol or face.type, cost))), 9, _CARD),
            _text(" ".join(f"{s.short}\xa0{s.value}" for s in face.stats), 9, _CARD, bold=True),
            _text(f"{life.label} {life.value}/{life.printed}" if life else "", 9, _CARD, bold=True),
            *(_text(text, 8, _CARD, "muted") for text in _effects(face)),
        )
    )


def _inside(spot: Spot, token: bool) -> str:
    face = spot.face if spot.shows == "card" else None
    if face is None:
        rows = _text(f"{spot.label}: lost" if spot.shows == "broken" else spot.label, 9, _CARD)
    else:
        rows = _text(face.name, 10, _CARD, bold=True) if token else _front(face)
    rows += _text(f"on {', '.join(f.name for f in spot.under)}" if spot.under else "", 8, _CARD)
    notes = " · ".join(filter(None, (spot.role, *spot.marks)))
    return rows + _text(notes, 9, _CARD, _ROLES.get(spot.role, "warn"), bold=True)


def _frame(spot: Spot, inside: str) -> str:
    wash = {"card": "panel", "back": "line"}.get(spot.shows)
    look = f'BGCOLOR="{colour(wash)}"' if wash else 'STYLE="dashed"'
    edge = _ROLES.get(spot.role)
    border = f'BORDER="{3 if edge else 1}" COLOR="{colour(edge or "line-strong")}"'
    return f'<TD WIDTH="{_CARD}">{_table(inside, f"{border} {look}")}</TD>'


def _strip(row: Row) -> str:
    """Cards under one heading, wrapped to the width of the mat."""
    strips = []
    for start in range(0, len(row.spots), _ACROSS):
        spots = row.spots[start : start + _ACROSS]
        insides = [_inside(spot, row.style == "tokens") for spot in spots]
        # Graphviz would spread a short card's lines down its whole height.
        tallest = max(inside.count("<TR>") for inside in insides)
        cells = [
            _frame(spot, inside + _BLANK_LINE * (tallest - inside.count("<TR>")))
            for spot, inside in zip(spots, insides, strict=True)
        ]
        cells += [f'<TD WIDTH="{_CARD}"></TD>'] * (_ACROSS - len(spots))
        heading = _table(_text("" if start else row.label, 9, _SIDE, "muted"))
        strips.append(f'<TR><TD WIDTH="{_SIDE}">{heading}</TD>{"".join(cells)}</TR>')
    return "".join(strips)


def _banner(rows: str, wash: str = "") -> str:
    fill = f' BGCOLOR="{colour(wash)}"' if wash else ""
    return f'<TR><TD COLSPAN="{_ACROSS + 1}"{fill}>{_table(rows)}</TD></TR>'


def _row(row: Row) -> str:
    if not row.spots or (row.style not in ("lanes", "tokens") and is_face_down(row)):
        count = f"{len(row.spots)} face down" if row.spots else "none"
        return _banner(_text(f"{row.label}: {count}", 10, _MAT, "muted"))
    return _strip(row)


def _beside(spots: Iterable[Spot]) -> str:
    """A card that has no place in a row, such as a Maiden, takes a line of words."""
    lines = (
        _text(", ".join((f"{spot.label}: {face.name}", *spot.marks)), 10, _MAT, bold=True)
        + _text(" ".join(_effects(face)), 8, _MAT, "muted")
        for spot in spots
        if (face := spot.face) and spot.shows == "card"
    )
    return "".join(_banner(each, "panel") for each in lines)


def _half(half: Half, you: int | None) -> list[str]:
    """From the middle of the table to the player's edge."""
    table = [_row(row) for row in half.rows if row.style != "hand"]
    hand = [_row(row) for row in half.rows if row.style == "hand"]
    seat = _banner(_text(seat_line(half, you), 11, _MAT, bold=True), "line")
    return [*table, _beside(half.aside), *hand, seat]


def _middle(game: Game, mat: Playmat, you: int | None) -> str:
    words = _text(moment(game, mat, you), 11, _MAT, "accent", bold=True)
    words += _text(game.explain(mat.prompt, you).text, 10, _MAT)
    return _banner(words, "accent-soft") + _beside(mat.middle)


def board_picture(game: Game, view: State, *, bottom: int = 0, you: int | None = None) -> Diagram:
    """`view` is a position with its secrets removed. The player `bottom` sits nearest."""
    mat = game.playmat(view)
    far, near = _half(mat.halves[1 - bottom], you), _half(mat.halves[bottom], you)
    notices = (
        _banner(_text(str(game.explain(notice, you)), 8, _MAT, "muted")) for notice in mat.notices
    )
    rows = "".join((*far[::-1], _middle(game, mat, you), *near, *notices))
    picture = blank_diagram("board")
    picture.node_attr.update(shape="plain", style="filled", fillcolor=colour("sunken"))
    picture.node("board", f"<{_table(rows, spacing=4)}>")
    return picture
