"""Reads nested data that a person wrote, and says where and how it is wrong."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NoReturn

from tutor.engine.errors import BadData, DataPath, suggest
from tutor.engine.names import fold

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _key(key: object) -> str:
    return _spelling(str(key))


@lru_cache(maxsize=4096)
def _spelling(key: str) -> str:
    return fold(key).replace("_", "-").replace(" ", "-")


@dataclass(frozen=True, slots=True)
class Doc:
    """A value and its path from the top of the document. A missing value is None.

    Keys and choices match in any letter case, with `-`, `_` or a space between words.
    """

    value: Any
    path: DataPath = ()

    def __bool__(self) -> bool:
        return self.value is not None

    def fail(self, cause: str, fix: str = "", *rules: str) -> NoReturn:
        cited = f"{cause.removesuffix('.')} ({', '.join(rules)})." if rules else cause
        raise BadData(cited, fix, self.path, rules)

    def _expected(self, wanted: str) -> NoReturn:
        label = next((f"“{part}”" for part in reversed(self.path) if isinstance(part, str)), "This")
        if self.value is None:
            self.fail(f"{label} is missing.", f"Give it {wanted}.")
        shapes: dict[type, str] = {dict: "a group of keys", list: "a list"}
        found = shapes.get(type(self.value)) or f"“{str(self.value)[:60]}”"
        self.fail(f"{label} cannot be {found}.", f"Give it {wanted}.")

    def entries(self) -> Iterator[tuple[str, Doc]]:
        """Each key, as written, with its value."""
        if self.value is None:
            return
        if not isinstance(self.value, Mapping):
            self._expected("keys with values, such as {key: value}")
        for key, value in self.value.items():
            yield str(key), Doc(value, (*self.path, str(key)))

    def only(self, keys: Iterable[str]) -> Doc:
        """Refuses any key but these, and any key given twice."""
        known = {_key(key): key for key in keys}
        seen = set()
        for key, child in self.entries():
            if _key(key) not in known:
                child.fail(f"Unknown key “{key}”.", suggest(key, known.values()))
            if _key(key) in seen:
                child.fail(f"The key “{key}” is given twice.", "Keep one of them.")
            seen.add(_key(key))
        return self

    def __getitem__(self, key: str) -> Doc:
        if isinstance(self.value, Mapping) and key in self.value:
            return Doc(self.value[key], (*self.path, key))
        wanted = _key(key)
        found = (child for name, child in self.entries() if _key(name) == wanted)
        return next(found, Doc(None, (*self.path, key)))

    def items(self) -> list[Doc]:
        """A list's items. One value alone counts as a list of one."""
        if isinstance(self.value, list | tuple):
            return [Doc(item, (*self.path, at)) for at, item in enumerate(self.value)]
        return [self] if self else []

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, Mapping)

    def text(self, default: str | None = None) -> str:
        if self.value is None and default is not None:
            return default
        if not isinstance(self.value, str | int | float):
            self._expected("some text")
        return str(self.value).strip()

    def number(self, default: int | None = None, least: int = 0, most: int = 99_999) -> int:
        if self.value is None and default is not None:
            return default
        try:
            value = self.value if isinstance(self.value, int) else float(self.value)
            if value == int(value) and least <= value <= most and not isinstance(value, bool):
                return int(value)
        except (TypeError, ValueError, OverflowError):
            pass
        self._expected(f"a whole number from {least} to {most}")

    def flag(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        if (truth := _TRUTH.get(fold(str(self.value)))) is None:
            self._expected("true or false")
        return truth

    def choice(self, options: Sequence[str] | Mapping[str, str], default: str | None = None) -> str:
        """One of `options`. A mapping takes each spelling to the value that it stands for."""
        if self.value is None and default is not None:
            return default
        spellings = options if isinstance(options, Mapping) else {each: each for each in options}
        values = list(dict.fromkeys(spellings.values()))
        if not isinstance(self.value, str | int):
            self._expected(f"one of: {', '.join(values)}")
        for spelling, value in spellings.items():
            if _key(spelling) == _key(self.value):
                return value
        self.fail(f"“{self.value}” is not an option here.", suggest(str(self.value), values))
