"""Plain data packed into a short, versioned word that is safe in a URL's fragment."""

from __future__ import annotations

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from tutor.engine.document import Doc
from tutor.engine.errors import BadData, TutorError
from tutor.files.limits import LARGEST_TEXT, OverLimit, parse_json

# Chat and mail programs cut longer links, so past this a file is offered.
LONGEST_LINK = 8_000
_WORD = re.compile(r"([a-z-]+)\.([0-9]{1,6})\.([A-Za-z0-9_-]+)")
_ASK_AGAIN = "Copy the whole link again, or ask for a new one."


def pack(kind: str, data: object, version: int = 1) -> str:
    """`<kind>.<version>.<data>`. `kind` is a lower-case word such as "clash"."""
    packed = zlib.compress(json.dumps(data, separators=(",", ":"), default=dict).encode())
    return f"{kind}.{version}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def fits_in_link(word: str) -> bool:
    return len(word) <= LONGEST_LINK


def _damaged() -> TutorError:
    return TutorError("This link is damaged or cut short.", _ASK_AGAIN)


def _words(link: str) -> list[tuple[str, str, str]]:
    # Mail programs wrap long links, and people paste the whole address.
    text = "".join(unquote(link[: 2 * LARGEST_TEXT]).split()).rpartition("#")[2]
    found = (_WORD.match(part.lstrip("<(\"'")) for part in re.split("[&=?]", text))
    return [(word[1], word[2], word[3]) for word in found if word]


def unpack(kind: str, link: str, newest: int = 1) -> object:
    """The data that `pack` was given. `link` is the packed word, or an address that holds it."""
    if not (words := _words(link)):
        raise _damaged()
    found, version, body = next((word for word in words if word[0] == kind), words[0])
    if found != kind:
        raise TutorError(f"This is not a {kind} link.", _ASK_AGAIN)
    if int(version) > newest:
        raise TutorError("This link was made by a newer release.", "Upgrade the tutor to open it.")
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(base64.urlsafe_b64decode(body + "=="), LARGEST_TEXT + 1)
        if len(text) > LARGEST_TEXT:
            raise TutorError("This link unpacks to more than the limit of 1 MB.", _ASK_AGAIN)
        if not stream.eof:
            raise _damaged()
        return parse_json(text.decode())
    except (ValueError, zlib.error, OverLimit):
        raise _damaged() from None


@contextmanager
def opened(kind: str, link: str, newest: int = 1) -> Iterator[Doc]:
    """Gives a link's data, and words a BadData raised inside as a fault of the link."""
    try:
        yield Doc(unpack(kind, link, newest))
    except BadData as error:
        raise TutorError(f"This link cannot be opened. {error.cause}", _ASK_AGAIN) from error
