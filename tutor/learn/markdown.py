"""Names that are put into an author's Markdown."""

from __future__ import annotations

import re

_SIGNS = re.compile(r"[*_`\[\]]|\\(?=[^\w\s]|_|$)|&(?=#?\w+;)|<(?=[^\s>]*[:@][^\s>]*>)")


def as_text(name: str) -> str:
    """A name that Markdown will show exactly as it is."""
    return _SIGNS.sub(lambda sign: f"\\{sign[0]}", name)
