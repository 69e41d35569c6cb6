"""Drawn card art. Each symbol is defined once in the stylesheet, and a card only names it."""

from __future__ import annotations

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote
from zlib import crc32

from tutor.engine.playmat import Face

_VARIANTS = 6


@cache
def _drawings() -> dict[str, Any]:
    return tomllib.loads((files("tutor.views") / "static" / "art.toml").read_text("utf-8"))


@cache
def _keys() -> dict[str, str]:
    symbols = _drawings()["symbols"]
    return {name: key for key, each in symbols.items() for name in (key, *each.get("also", ()))}


def art_classes(face: Face) -> str:
    """The classes that pick a card's drawing, and vary it by the card's name and rank."""
    # With no symbol of its own, a card takes its colour from the first word of its name.
    family = face.name.partition(" ")[0] if face.symbol in ("", face.type) else face.symbol
    key = _keys().get(face.symbol.casefold()) or f"plain hue{_spread(family)}"
    rank = re.search(r"[0-9]", face.badge[0]) if face.badge else None
    return f"s-{key} v{_spread(face.name)}" + (" high" if rank and int(rank[0]) >= 3 else "")


def symbol_colour(face: Face) -> str:
    """The deep colour of the card's symbol, on which white text can be read."""
    key = _keys().get(face.symbol.casefold(), "plain")
    return str(_drawings()["symbols"][key]["colours"][0])


def _spread(text: str) -> int:
    return crc32(text.encode("utf-8", "replace")) % _VARIANTS


def _image(box: str, shapes: str) -> str:
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{box}' fill='#fff' "
        f"stroke-linecap='round' stroke-linejoin='round'>{' '.join(shapes.split())}</svg>"
    )
    return 'url("data:image/svg+xml,' + quote(svg, safe=" '=/:,.-") + '")'


def art_css() -> str:
    drawings = _drawings()
    scenes = (f"--{key}:{_image('0 0 120 60', each)}" for key, each in drawings["scenes"].items())
    rules = [f".tutor{{{';'.join(scenes)}}}"]
    for key, symbol in drawings["symbols"].items():
        deep, bright = symbol["colours"]
        emblem = _image("0 0 64 64", symbol["emblem"].replace("INK", deep).replace("GLOW", bright))
        rules.append(
            f".tutor .s-{key}{{--deep:{deep};--bright:{bright};--emblem:{emblem};"
            f"--scene:var(--{symbol['scene']})}}"
        )
    return "\n".join(rules)
