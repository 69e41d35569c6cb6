"""HTML kept once: a card, a rule's chip or a diagram's box is stored once and then named."""

from __future__ import annotations

import json
import re
from hashlib import sha256

_PIECE = re.compile(
    r'(<div class="tutor-slot".*?</div>|<button .*?</button>'
    r'|<details class="tutor-cite .*?</details>|<g .*?</g>)',
    re.DOTALL,
)


class Fragments:
    """A fragment is a string, or the numbers of the fragments that make it up."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {"": 0}
        self._new: list[str | list[int]] = [""]

    def add(self, html: str, apart: str = "") -> int:
        """`apart` is a piece of it that is likely to come again."""
        html = str(html)
        if html not in self._numbers:
            split = html.partition(apart) if apart else _PIECE.split(html)
            pieces = [piece for piece in split if piece]
            self._new.append([*map(self.add, pieces)] if len(pieces) > 1 else html)
            self._numbers[html] = len(self._numbers)
        return self._numbers[html]

    def waiting(self) -> int:
        """Roughly how many bytes `take` would give."""
        return sum(len(each) * (1 if isinstance(each, str) else 4) for each in self._new)

    def take(self) -> list[str | list[int]]:
        """The fragments added since the last call, in the order of their numbers."""
        new, self._new = self._new, []
        return new


class Files(dict[str, bytes]):
    """The site's files by path. A name comes from the content, so no cached copy can be stale."""

    def add(self, folder: str, suffix: str, content: bytes) -> str:
        path = f"{folder}/{sha256(content).hexdigest()[:12]}{suffix}"
        self[path] = content
        return path

    def add_data(self, data: object) -> str:
        """As a classic script, which unlike `fetch` also loads from a file:// page."""
        text = json.dumps(data, separators=(",", ":"))
        return self.add("data", ".js", f"document.currentScript.data={text}".encode())
