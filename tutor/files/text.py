"""Text files, however they were saved."""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.files.limits import LARGEST_TEXT, too_large

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BINARY = re.compile(rb"[\0-\x08]")


def read_bytes(path: str | os.PathLike[str], limit: int = LARGEST_TEXT) -> bytes:
    file, place = Path(path), os.fspath(path)
    try:
        if file.is_dir():
            raise TutorError("This is a folder, not a file.", "Name a file inside it.", place)
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise TutorError("There is no such file.", "Check the path.", place) from None
    except OSError as error:
        cause = f"This file cannot be read: {error.strerror}."
        raise TutorError(cause, "Check the path and its permissions.", place) from None
    if len(data) > limit:
        raise too_large(limit, place)
    return data


class Decoded(NamedTuple):
    text: str
    # Says which code page was guessed, and shows a word to check it by; "" for Unicode.
    note: str = ""


def _unicode_form(data: bytes) -> str:
    """The form that the bytes declare; "" if they declare none."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of each Latin letter.
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _by_code_page(data: bytes) -> Decoded:
    from tutor.files.code_pages import likeliest

    page = likeliest(data)
    text = tidy(data.decode(page.codec))
    word = re.search(r"[A-Za-z]{0,20}[^\0-\x7f][^\0-@]{0,20}", text)
    note = (
        f"This file is not in UTF-8, and is read as {page.title}: “{word[0] if word else ''}”. "
        "If that is garbled, save it again as UTF-8."
    )
    return Decoded(text, note)


def decoded(data: bytes, place: str = "", limit: int = LARGEST_TEXT) -> Decoded:
    """The text of Unicode or of an older code page, with no BOM and with `\\n` line ends."""
    if len(data) > limit:
        raise too_large(limit, place)
    form = _unicode_form(data)
    try:
        if "\0" not in (text := data.decode(form or "utf-8")):
            return Decoded(tidy(text))
    except UnicodeDecodeError:
        if not form and not _BINARY.search(data):
            return _by_code_page(data)
    raise TutorError("This is not a text file.", "Save it as plain text, in UTF-8.", place)


def decode(data: bytes, place: str = "", limit: int = LARGEST_TEXT) -> str:
    return decoded(data, place, limit).text


def tidy(text: str) -> str:
    """Text without the marks that editors add: a BOM, CR line ends, a closing Ctrl-Z."""
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | os.PathLike[str], limit: int = LARGEST_TEXT) -> str:
    return decode(read_bytes(path, limit), os.fspath(path), limit)
