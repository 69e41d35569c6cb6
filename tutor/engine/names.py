"""Names as people type them."""

import unicodedata
from functools import lru_cache

_PLAIN = str.maketrans("‘’‛`´“”‐‑‒–—", "'''''\"\"-----")


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """The form in which two spellings of one name agree: case, spacing, quotes and dashes."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(_PLAIN)).casefold().split())
