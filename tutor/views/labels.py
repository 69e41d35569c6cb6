"""Text as Graphviz labels: wrapped to a width, and escaped so that it stays text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

_WIDTHS = dict.fromkeys(" \xa0ijltfrI.,:;'’!()·-", 0.29) | dict.fromkeys("mwMW@", 0.86)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# A comparison may break before its sign, but a sum or a short bracket stays whole.
_SIGN = re.compile(r"(?<=[+=<>≥]) | (?=[+=] )|(?<=\(\d) | (?=\d\))")


def _ems(text: str) -> float:
    """Roughly how wide the text is in Helvetica."""
    return sum(
        _WIDTHS.get(c) or (1 if c > "\u2e7f" else 0.7 if c.isupper() else 0.55) for c in text
    )


def _broken(word: str, ems: float) -> list[str]:
    """The word on as many lines as it needs, parted at a hard space where it has one."""
    if _ems(word) <= ems:
        return [word]
    lines = [""]
    for character in word:
        if _ems(lines[-1] + character) > ems:
            kept, _, carried = lines[-1].rpartition("\xa0")
            lines[-1:] = [kept, carried] if kept else [lines[-1], ""]
        lines[-1] += character
    return lines


@lru_cache(maxsize=512)
def wrapped(text: str, ems: float) -> Sequence[str]:
    """The lines of `text`, each ready for an HTML-like label."""
    lines: list[str] = []
    for word in filter(None, _SIGN.sub("\xa0", _UNPRINTABLE.sub(" ", text)).split(" ")):
        if lines and _ems(f"{lines[-1]} {word}") <= ems:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, ems)
    # Graphviz reads backslashes as escapes even inside an HTML-like label.
    return [escape(line).replace("\\", "\\\\") for line in lines]


class Box(NamedTuple):
    """A bold title, plain lines and small print, wrapped to `width` points."""

    title: str
    lines: Sequence[str] = ()
    small: str = ""
    width: int = 170

    def label(self, small_size: int, small_colour: str) -> str:
        width = self.width
        rows = [(17, f"<B>{line}</B>") for line in wrapped(self.title, width / 14.2)]
        rows += [(16, line) for text in self.lines for line in wrapped(text, width / 13.2)]
        rows += [
            (14, f'<FONT POINT-SIZE="{small_size}" COLOR="{small_colour}">{line}</FONT>')
            for text in self.small.split("\n")
            for line in wrapped(text, width / 11.2)
        ]
        cells = "".join(
            f'<TR><TD ALIGN="LEFT" WIDTH="{width}" HEIGHT="{height}">{row}</TD></TR>'
            for height, row in rows or [(16, " ")]
        )
        return f'<<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">{cells}</TABLE>>'


def caption(text: str, ems: float = 9) -> str:
    """An edge's label."""
    lines = "".join(f'  {line} <BR ALIGN="LEFT"/>' for line in wrapped(text, ems))
    return f"<{lines}>" if lines else ""
