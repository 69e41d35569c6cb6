"""A tutorial's pictures as files of the site, so that a page loads only those that it shows."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Iterator, Mapping

from tutor.publish.export.fragments import Files


def picture_file(files: Files, address: str) -> str:
    """Adds the picture in a `data:` address to `files`, and returns its path."""
    if not address:
        return ""
    kind, _, data = address.removeprefix("data:image/").partition(";base64,")
    return files.add("art", f".{kind.partition('+')[0]}", b64decode(data))


class SiteArt(Mapping[str, str]):
    def __init__(self, art: Mapping[str, str], files: Files) -> None:
        self._art, self._files = art, files
        self._paths: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        if name not in self._paths:
            self._paths[name] = picture_file(self._files, self._art[name])
        return self._paths[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._art)

    def __len__(self) -> int:
        return len(self._art)
