"""The limits on a page's messages, applied before the server or a kernel parses one."""

from __future__ import annotations

from itertools import pairwise

from tutor.files.limits import OverLimit, check_json

_MOST_PARTS = 64


def _json_parts(message: bytes, v1: bool) -> list[bytes]:
    """A binary message starts with a count and that many offsets. Uploads follow its JSON."""
    size = 8 if v1 else 4

    def number(at: int) -> int:
        return int.from_bytes(message[at * size : (at + 1) * size], "little" if v1 else "big")

    if number(0) > _MOST_PARTS:
        raise OverLimit("This message has too many parts.")
    offsets = [*map(number, range(1, number(0) + 1)), len(message)]
    # In Jupyter's protocol v1: the channel, the header, its parent, the metadata, the content.
    return [message[start:end] for start, end in pairwise(offsets[: 6 if v1 else 2])]


def is_within_limits(message: str | bytes, v1: bool) -> bool:
    try:
        for part in [message] if isinstance(message, str) else _json_parts(message, v1):
            check_json(part if isinstance(part, str) else part.decode(errors="replace"))
    except OverLimit:
        return False
    return True
