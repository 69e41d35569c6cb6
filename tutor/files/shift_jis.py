"""Shift-JIS, which Japanese Excel saves, told apart from Windows-1252."""

from __future__ import annotations

import re

from tutor.files.text import decode, tidy

_KANA = re.compile("[ぁ-んァ-ヶ]")
_KANJI_WORD = re.compile("[一-鿿]{2}")
# Windows-1252 read as Shift-JIS: an accent or a curly quote turns into a kanji inside a Latin
# word, and an accented capital into a half-width kana.
_MISREAD = re.compile("[A-Za-z][一-鿿]|[一-鿿][a-z]|[｡-ﾟ\ue000-\uf8ff]")


def decode_names(data: bytes, place: str, limit: int) -> str:
    """As `decode`, but also Shift-JIS where the bytes can hardly be anything else."""
    if len(data) <= limit and b"\0" not in data and _decoded(data, "utf-8") is None:
        text = None if data.startswith((b"\xff\xfe", b"\xfe\xff")) else _decoded(data, "cp932")
        if text and (
            _KANA.search(text) or (_KANJI_WORD.search(text) and not _MISREAD.search(text))
        ):
            return tidy(text)
    return decode(data, place, limit)


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
