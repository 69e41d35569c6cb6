"""Makes sure that the server may open as many files and sockets as its visitors need."""

from __future__ import annotations

import sys
from contextlib import suppress

# A visitor's kernel takes 13, and their browser keeps up to 7 connections open.
EACH_VISITOR = 20
# For the server itself, the spare kernel, and those who are told that it is full.
_RESERVED = 64
_AMPLE = 8_192


def room_for(visitors: int) -> int:
    """Raises this process's limit as far as it may. Returns how many of `visitors` then fit."""
    if sys.platform == "win32":
        return visitors
    import resource

    def allowed(which: int) -> int:
        limit = resource.getrlimit(resource.RLIMIT_NOFILE)[which]
        return 2**30 if limit == resource.RLIM_INFINITY else limit

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    wanted = min(max(_RESERVED + EACH_VISITOR * visitors, _AMPLE), allowed(1))
    # macOS states no hard limit, and yet refuses a high one.
    while wanted > allowed(0):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            break
        wanted = wanted * 3 // 4
    return max(1, min(visitors, (allowed(0) - _RESERVED) // EACH_VISITOR))
