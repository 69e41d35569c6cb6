"""The front of a card at playing size, and the words that a screen reader says for it."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from tutor.engine.playmat import Face, Stat
from tutor.views.html import NOTHING, fill

_MOST_PIPS = 8
_LONG_NAME = 13
_ROOMY_DIGITS = 6


def _change(stat: Stat) -> str:
    if stat.value == stat.printed:
        return ""
    return "up" if stat.value > stat.printed else "down"


def _spoken(stat: Stat) -> str:
    change = _change(stat)
    return f"{stat.label} {stat.value}" + (f" ({change} from {stat.printed})" if change else "")


@lru_cache(maxsize=512)
def describe(face: Face) -> str:
    life = face.life
    parts = [
        face.name,
        face.badge[1] if face.badge else face.type,
        face.symbol if face.symbol != face.type else "",
        *map(_spoken, filter(None, (face.cost, *face.stats))),
        f"{life.label} {life.value} of {life.printed}" if life else "",
    ]
    return ", ".join(filter(None, parts))


def _number(stat: Stat) -> Markup:
    change = _change(stat)
    opening = fill('<b class="{}">', change) if change else Markup("<b>")
    return opening + fill("<small>{}</small>{}</b>", stat.short, stat.value)


def _life(life: Stat) -> Markup:
    left = max(life.value, 0)
    pips = Markup("<i></i>") * left + Markup("<u></u>") * (life.printed - left)
    if max(left, life.printed) > _MOST_PIPS:
        pips = Markup("<i></i>")
    return fill('<span class="life">{}<b>{}/{}</b></span>', pips, life.value, life.printed)


@lru_cache(maxsize=512)
def front(face: Face, picture: str = "", tiny: bool = False) -> Markup:
    """What goes inside a `.tutor-card`. `picture` is the address of a publisher's own art."""
    art = fill('<img src="{}" alt="">', picture) if picture else NOTHING
    if tiny:
        return fill('<span class="art">{}</span>', art)
    if face.badge:
        art += fill('<b class="badge">{}</b>', face.badge[0])
    if face.cost:
        art += fill('<b class="{}">{}</b>', f"cost {_change(face.cost)}".strip(), face.cost.value)
    art += fill("<small>{}</small>", face.symbol or face.type)
    if face.demo:
        art += Markup("<em>demo</em>")
    if face.stats:
        large = sum(len(str(stat.value)) for stat in face.stats) > _ROOMY_DIGITS
        numbers = NOTHING.join(map(_number, face.stats))
        foot = fill('<span class="stats{}">{}</span>', " large" if large else "", numbers)
    elif face.lines:
        words = _clipped(face.lines[0].text)
        foot = fill('<span class="words"><span>{}</span></span>', words)
    else:
        foot = NOTHING
    return fill(
        '<b class="{}"><span>{}</span></b><span class="art">{}</span>{}{}',
        "name long" if len(face.name) > _LONG_NAME else "name",
        face.name,
        art,
        foot,
        _life(face.life) if face.life else "",
    )


def _clipped(text: str, most: int = 70) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"
