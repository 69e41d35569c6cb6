"""The front of a card at playing size, and the words that a screen reader says for it."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from tutor.engine.playmat import Face, Stat
from tutor.views.html import NOTHING

_MOST_PIPS = 8
_LONG_NAME = 13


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
    opening = Markup('<b class="{}">').format(change) if change else Markup("<b>")
    return opening + Markup("<small>{}</small>{}</b>").format(stat.short, stat.value)


def _life(life: Stat) -> Markup:
    left = max(life.value, 0)
    pips = Markup("<i></i>") * left + Markup("<u></u>") * (life.printed - left)
    if max(left, life.printed) > _MOST_PIPS:
        pips = Markup("<i></i>")
    return Markup('<span class="life">{}<b>{}/{}</b></span>').format(pips, life.value, life.printed)


@lru_cache(maxsize=512)
def front(face: Face, picture: str = "") -> Markup:
    """What goes inside a `.tutor-card`. `picture` is the address of a publisher's own art."""
    art = Markup('<img src="{}" alt="">').format(picture) if picture else NOTHING
    if face.badge:
        art += Markup('<b class="badge">{}</b>').format(face.badge[0])
    if face.cost:
        art += Markup('<b class="{}">{}</b>').format(
            f"cost {_change(face.cost)}".strip(), face.cost.value
        )
    art += Markup("<small>{}</small>").format(face.symbol or face.type)
    if face.demo:
        art += Markup("<em>demo</em>")
    if face.stats:
        foot = Markup('<span class="stats">{}</span>').format(
            NOTHING.join(map(_number, face.stats))
        )
    elif face.lines:
        words = _clipped(face.lines[0].text)
        foot = Markup('<span class="words"><span>{}</span></span>').format(words)
    else:
        foot = NOTHING
    return Markup('<b class="{}"><span>{}</span></b><span class="art">{}</span>{}{}').format(
        "name long" if len(face.name) > _LONG_NAME else "name",
        face.name,
        art,
        foot,
        _life(face.life) if face.life else "",
    )


def _clipped(text: str, most: int = 70) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"
