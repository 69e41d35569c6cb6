"""The playmat of any game, drawn from `game.playmat`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup

from tutor.engine.playmat import Half, Pile, Playmat, Row, Spot, row_key
from tutor.engine.state import State
from tutor.engine.wording import player_name, plural
from tutor.games import Game
from tutor.views.art import art_classes
from tutor.views.citations import citations_html
from tutor.views.faces import describe, front
from tutor.views.html import NOTHING, capital, fill

Art = Mapping[str, str] | None

_SHOWS = {"back": "face down", "empty": "empty", "broken": "lost"}
_BUTTON = '<button class="{}" data-spot="{}" aria-label="{}"{}>{}</button>'
_GRIP = Markup('<i class="grip"></i>')
_PRESSED = Markup(' aria-pressed="true"')


class Grip(NamedTuple):
    """What can be picked up, by the keys of the mat."""

    # Each card that can be dragged, with the places where it may be put down.
    held: Mapping[str, Sequence[str]] = MappingProxyType({})
    # The cards that have a move.
    ready: Collection[str] = ()


class _Look(NamedTuple):
    selected: str
    lit: Collection[str]
    art: Mapping[str, str]
    grip: Grip

    def spot(self, spot: Spot, style: str = "", known_as: str = "") -> Markup:
        picture = self.art.get(spot.face.name, "") if spot.face else ""
        states = [
            "lit" if spot.key in self.lit else "",
            "ready" if spot.key in self.grip.ready else "",
        ]
        extra = _PRESSED if spot.key == self.selected else NOTHING
        if (onto := self.grip.held.get(spot.key)) is not None:
            extra += fill(' data-onto="{}"', " ".join(onto))
        if known_as:
            extra += fill(' data-key="{}"', known_as)
        return _spot(spot, style, states, extra, picture)


def board_html(
    game: Game,
    view: State,
    *,
    bottom: int,
    you: int | None,
    selected: str = "",
    lit: Collection[str] = (),
    art: Art = None,
    mat: Playmat | None = None,
    grip: Grip | None = None,
    overlay: Markup = NOTHING,
    notices: bool = True,
) -> Markup:
    """The whole mat, with the player `bottom` nearest.

    `selected` and `lit` are keys of spots. `art` maps a card's name to the address of its picture.
    Pass the view's `mat` if it is already at hand. `overlay` lies on top of the mat.
    """
    mat = mat or game.playmat(view)
    look = _Look(selected, lit, art or {}, grip or Grip())
    rows = [row for half in mat.halves for row in half.rows]
    return fill(
        '<div class="tutor-board" role="group" aria-label="The board">'
        '<div class="{}">{}{}{}{}</div>{}</div>',
        _classes(
            "mat",
            with_small_row=any(row.style == "small" for row in rows),
            both_hands=sum(row.style == "hand" and not _is_closed(row) for row in rows) > 1,
            holding=selected,
        ),
        _half(mat, mat.halves[1 - bottom], "upper", you, look),
        _middle(game, mat, you, look),
        _half(mat, mat.halves[bottom], "lower", you, look),
        overlay,
        notices_html(game, mat, you) if notices else "",
    )


def _classes(always: str, **when: object) -> str:
    """Styles could find these out with `:has()`, but then any change restyles every card."""
    return " ".join([always, *(name.replace("_", "-") for name, holds in when.items() if holds)])


@lru_cache(maxsize=512)
def _mark(text: str) -> Markup:
    """What follows a dot, such as how long a status lasts, is left out on a narrow board."""
    word, dot, more = text.partition(" · ")
    return fill("<i>{}<span>{}</span></i>", word, dot + more) if more else fill("<i>{}</i>", word)


def _spot(spot: Spot, style: str, states: list[str], extra: Markup, picture: str) -> Markup:
    face, token = spot.face if spot.shows == "card" else None, style == "tokens"
    classes = ["token" if token else "tutor-card", art_classes(face) if face else spot.shows]
    said = [describe(face) if face else _SHOWS[spot.shows], spot.role, *spot.marks]
    if token:
        inside = fill("<span>{}</span>", face.name if face else spot.label)
    elif face:
        inside = front(face, picture, tiny=style == "small")
    else:
        inside = NOTHING if spot.shows == "back" else fill("<span>{}</span>", spot.label)
    if face:
        inside = _GRIP + inside
    tags = [fill('<i class="role">{}</i>', spot.role)] if spot.role else []
    tags += map(_mark, spot.marks)
    if spot.under:
        classes.append("stacked")
        said.append("on top of " + ", ".join(each.name for each in spot.under))
        inside += fill('<i class="under">+{}</i>', len(spot.under))
    if tags:
        inside += fill('<span class="marks">{}</span>', NOTHING.join(tags))
    if spot.sideways:
        classes.append("sideways")
        said += [] if spot.marks else ["turned sideways"]
    classes += [spot.role, *states]
    return fill(
        _BUTTON,
        " ".join(filter(None, classes)),
        spot.key,
        f"{spot.label}: {', '.join(filter(None, said))}",
        extra,
        inside,
    )


def _count(number: int) -> str:
    return plural(number, "card")


def _is_closed(row: Row) -> bool:
    return row.style == "hand" and all(spot.shows == "back" for spot in row.spots)


def _row(row: Row, player: int, look: _Look) -> Markup:
    key, size = row_key(player, row.label), len(row.spots)
    if _is_closed(row):
        # Nothing here can be read or chosen, so it is one picture and no stop for the Tab key.
        return fill(
            '<div class="row hand closed" data-row="{3}" role="img" aria-label="{0}: {1}">'
            "<span>{2}</span><small>{0} · {1}</small></div>",
            row.label,
            _count(size),
            Markup('<i class="tutor-card back"></i>') * min(size, 10),
            key,
        )
    return fill(
        '<div class="row {}" data-row="{}" role="group" aria-label="{}">{}</div>',
        _classes(
            row.style,
            lit=key in look.lit,
            vacant=row.style == "lanes" and all(spot.shows == "empty" for spot in row.spots),
            over_5=size > 5,
            over_6=size > 6,
            over_7=size > 7,
        ),
        key,
        row.label,
        NOTHING.join(map(look.spot, row.spots, repeat(row.style), _identities(row))),
    )


def _identities(row: Row) -> Iterator[str]:
    """Where cards close up, each keeps its element, and is not restyled as its neighbour."""
    seen: Counter[str] = Counter()
    for spot in row.spots:
        name = spot.face.name if spot.face and row.style not in ("lanes", "tokens") else ""
        seen[name] += 1
        yield name and f"{name} {seen[name]}"


@lru_cache(maxsize=128)
def _pile(key: str, label: str, size: int, top: str, selected: bool, lit: bool) -> Markup:
    return fill(
        _BUTTON,
        f"pile {top} lit" if lit else f"pile {top}",
        key,
        f"{label}: {_count(size)}",
        _PRESSED if selected else "",
        fill("<b>{}</b><small>{}</small>", size, label),
    )


def _top(pile: Pile) -> str:
    if pile.faces:
        return f"open {art_classes(pile.faces[-1])}"
    return "back" if pile.size else "empty"


def _half(mat: Playmat, half: Half, side: str, you: int | None, look: _Look) -> Markup:
    name = capital(player_name(half.player, you).removeprefix("the "))
    moving = mat.to_move == half.player
    rows = half.rows if side == "lower" else half.rows[::-1]
    table = fill(
        '<div class="rows">{}</div>',
        NOTHING.join(_row(row, half.player, look) for row in rows if row.style != "hand"),
    )
    hand = NOTHING.join(_row(row, half.player, look) for row in rows if row.style == "hand")
    edge = fill(
        '<div class="seat"><b class="who">{}</b>'
        '<span class="resource" role="img" aria-label="{}">{}</span>{}</div>',
        name,
        *half.resource[::-1],
        Markup("<i>to move</i>") if moving else "",
    )
    if half.aside:
        edge += fill('<div class="aside">{}</div>', NOTHING.join(map(look.spot, half.aside)))
    edge += fill(
        '<div class="piles">{}</div>',
        NOTHING.join(
            _pile(p.key, p.label, p.size, _top(p), p.key == look.selected, p.key in look.lit)
            for p in half.piles
        ),
    )
    return fill(
        '<div class="half {}" role="group" aria-label="{}">{}</div>',
        _classes(
            side, moving=moving, hand_closed=any(map(_is_closed, rows)), no_aside=not half.aside
        ),
        name,
        table + edge + hand if side == "lower" else hand + edge + table,
    )


@lru_cache(maxsize=32)
def _phase_strip(game: Game, now: str) -> Markup:
    return NOTHING.join(
        fill(
            '<li aria-current="step">{}</li>' if phase.key == now else "<li>{}</li>",
            phase.name.removesuffix(" Phase"),
        )
        for phase in game.phases
        if phase.in_turn or phase.key == now
    )


def _middle(game: Game, mat: Playmat, you: int | None, look: _Look) -> Markup:
    whose = "yours" if mat.active == you else f"{player_name(mat.active, you)}’s"
    return fill(
        '<div class="middle"><div class="shared">{}</div><ol aria-label="Phases">{}</ol>'
        '<small>{}</small><p class="prompt">{}</p></div>',
        NOTHING.join(map(look.spot, mat.middle)),
        _phase_strip(game, mat.phase),
        fill("<b>Turn {}</b> · {}", mat.turn, whose) if mat.turn else "",
        game.explain(mat.prompt, you).text,
    )


def notices_html(game: Game, mat: Playmat, you: int | None) -> Markup:
    return NOTHING.join(
        fill(
            '<div class="notice tutor-said"><span>{}</span>{}</div>',
            game.explain(notice, you).text,
            citations_html(game, notice.rules),
        )
        for notice in mat.notices
    )
