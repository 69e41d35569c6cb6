"""Logos and card art, as small `data:` addresses that a page can put in an `<img>`."""

from __future__ import annotations

import base64
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from xml.parsers import expat

from tutor.engine.cards import Card
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.files.text import decode, read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
LARGEST_PICTURE = 10_000_000
LARGEST_SVG = 100_000
MOST_PIXELS = 25_000_000
# A picture travels with every board that shows its card, so it is made small.
_SIDE = 360
_SAVE_AGAIN = "Save it again as PNG, JPEG, WebP, GIF or SVG."


def _address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _drawing(data: bytes, name: str) -> str:
    """Inside an `<img>`, a browser runs no script of an SVG and loads nothing that it names."""
    text = re.sub(r"\A\s*<\?xml[^>]*>", "", decode(data, name, LARGEST_SVG))
    tags: list[str] = []
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = lambda tag, _: tags.append(tag)
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise TutorError("This SVG is damaged.", _SAVE_AGAIN, f"{name}:{error.lineno}") from None
    if tags[0] != "http://www.w3.org/2000/svg svg":
        raise TutorError("This is not an SVG picture.", _SAVE_AGAIN, name)
    return _address("svg+xml", text.encode())


def _eight_bit(image: Image) -> Image:
    """Pillow would cut 16-bit greys off at 255, which turns nearly all of them white."""
    if not image.mode.startswith("I"):
        return image
    grey = image.convert("I").point(lambda level: level / 257).convert("L")
    if isinstance(clear := image.info.get("transparency"), int):
        grey.info["transparency"] = clear // 257
    return grey


def _photo(data: bytes, name: str) -> str:
    """Only the pixels are kept: no camera position, and nothing else that the file carries."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        fix = (
            "Choose an SVG. Or download the tutorial's folder, and put this picture in it "
            "as logo.png or under art/."
        )
        raise TutorError("Here the tutor can read no PNG, JPEG, WebP or GIF.", fix, name) from None

    too_large = TutorError(
        f"This picture has over {MOST_PIXELS // 10**6} million pixels.", "Scale it down.", name
    )
    small = io.BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
            image.draft("RGB", (_SIDE, _SIDE))
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            pixels = _eight_bit(ImageOps.exif_transpose(image) or image).convert("RGBA")
            pixels.thumbnail((_SIDE, _SIDE))
            pixels.info.clear()
            pixels.save(small, "WEBP", quality=80)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise TutorError("This is not a picture, or it is damaged.", _SAVE_AGAIN, name) from None
    return _address("webp", small.getvalue())


def parse_picture(data: bytes, name: str) -> str:
    return _drawing(data, name) if name.lower().endswith(".svg") else _photo(data, name)


def read_picture(path: Path) -> str:
    return parse_picture(read_bytes(path, LARGEST_PICTURE), str(path))


def file_stem(name: str) -> str:
    """A card's name or number without the signs that a file's name cannot hold."""
    return "-".join(re.findall(r"[^\W_]+", fold(name)))


def _loosely(name: str) -> str:
    return file_stem(name).replace("-", "")


class Art(Mapping[str, str]):
    """Pictures by card name, each read on first use. A card whose picture is broken has none."""

    def __init__(self, files: Iterable[Path] = (), cards: Iterable[Card] = ()) -> None:
        self._files: dict[str, Path] = {}
        self._read: dict[Path, str] = {}
        self._all = list(files)
        exact: dict[str, str] = {}
        loose: dict[str, str] = {}
        for card in cards:
            exact.setdefault(card.folded, card.name)
            for key in filter(None, map(_loosely, (card.name, card.number))):
                loose.setdefault(key, card.name)
        for file in (each for each in self._all if each.suffix.lower() in SUFFIXES):
            if name := exact.get(fold(file.stem)) or loose.get(_loosely(file.stem)):
                self._files.setdefault(name, file)

    def __getitem__(self, name: str) -> str:
        file = self._files[name]
        if file not in self._read:
            self._read[file] = ""
            with suppress(TutorError):
                self._read[file] = read_picture(file)
        return self._read[file]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def problems(self) -> Iterator[TutorError]:
        used = set(self._files.values())
        for file in self._all:
            if file.suffix.lower() not in SUFFIXES:
                yield TutorError("This kind of picture is not read.", _SAVE_AGAIN, str(file))
            elif file not in used:
                fix = "Name it after a card or its number, and keep one picture to a card."
                yield TutorError("No card uses this picture.", fix, str(file))
            else:
                try:
                    read_picture(file)
                except TutorError as error:
                    yield error
