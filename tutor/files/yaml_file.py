"""YAML that people write by hand, read safely and with the line of every value.

Only whole numbers, `true`, `false` and `null` are converted. All else stays text, so a card may
be called No, 010 or 2024-01-01.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NoReturn

import yaml

from tutor.engine.document import Doc
from tutor.engine.errors import BadData, DataPath, TutorError
from tutor.files.limits import DEEPEST, LARGEST_TEXT, MOST_TYPED_VALUES, too_deep, too_large
from tutor.files.text import read_text, tidy

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,17}")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_SPACING = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)
# The keys whose values are a writer's own words.
_WORDS_KEYS = ("title", "prose", "text", "say", "hint", "closing", "caption", "name", "blurb")
_CUT = re.compile(r"(?P<number> *#[0-9])|(?P<close> #\S| # [0-9])")
_FENCE = re.compile(r"\A(\s*)```\w* *(\n.*\n)```\s*\Z", re.DOTALL)


@dataclass(frozen=True)
class YamlFile:
    """A document, and where each part of it was written. Plain data has no `lines`."""

    doc: Doc
    name: str = ""
    lines: Mapping[DataPath, int] = field(default_factory=dict)
    # What was read as YAML says, but probably not as its writer meant.
    warnings: tuple[str, ...] = ()

    def place(self, path: DataPath = ()) -> str:
        """`file:line` of the value at `path`, or of the nearest thing around it."""
        for length in range(len(path), -1, -1):
            if line := self.lines.get(path[:length]):
                return _place(self.name, line)
        return ": ".join(filter(None, (self.name, ".".join(map(str, path)))))

    @contextmanager
    def placing(self) -> Iterator[Doc]:
        """Gives the document, and turns a BadData raised inside into an error at its line."""
        try:
            yield self.doc
        except BadData as error:
            raise TutorError(error.cause, error.fix, self.place(error.path)) from None


def _place(name: str, line: int) -> str:
    return f"{name}:{line}" if name else f"line {line}"


class _Builder:
    """Builds data from the parser's events, so that the limits hold before anything is large."""

    def __init__(self, text: str, name: str) -> None:
        self.next = _LOADER(text).get_event
        self.name = name
        self.text = text.split("\n")
        self.warnings: list[str] = []
        self.lines: dict[DataPath, int] = {}
        self.anchors: dict[str, tuple[object, int, int, int]] = {}
        self.values = self.letters = self.depth = 0

    def fail(self, event: Any, cause: str, fix: str) -> NoReturn:
        raise TutorError(cause, fix, _place(self.name, event.start_mark.line + 1))

    def document(self) -> object:
        self.next()
        found = None
        while not isinstance(start := self.next(), yaml.StreamEndEvent):
            value = self.value(self.next(), ())
            if found is not None and value is not None:
                self.fail(start, "A second document starts here.", "Keep one to a file.")
            found = value if found is None else found
            self.next()
        return found

    def count(self, event: Any, values: int, letters: int, depth: int) -> None:
        self.values += values
        self.letters += letters
        self.depth = max(self.depth, depth)
        if depth > DEEPEST:
            raise too_deep(_place(self.name, event.start_mark.line + 1))
        if self.values > MOST_TYPED_VALUES or self.letters > LARGEST_TEXT:
            cause = (
                f"With its aliases written out, this file holds more than {MOST_TYPED_VALUES:,} "
                f"values or {LARGEST_TEXT:,} characters."
            )
            self.fail(event, cause, "Split it, or repeat less.")

    def value(self, event: Any, path: DataPath) -> Any:
        self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                fix = "Put text that starts with * in quotes."
                self.fail(event, f"“*{event.anchor}” refers to nothing above it.", fix)
            value, values, letters, height = self.anchors[event.anchor]
            self.count(event, values, letters, len(path) + height)
            return value
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self.fail(event, "YAML tags are not read.", "Put text that starts with ! in quotes.")
        values, letters, outer, self.depth = self.values, self.letters, self.depth, 0
        self.count(event, 1, len(getattr(event, "value", "")), len(path))
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else self.plain(event, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := self.next(), yaml.SequenceEndEvent):
                value.append(self.value(item, (*path, len(value))))
        else:
            value = self.mapping(path)
        if event.anchor:
            size = (self.values - values, self.letters - letters, self.depth - len(path))
            self.anchors[event.anchor] = (value, *size)
        self.depth = max(self.depth, outer)
        return value

    def plain(self, event: yaml.ScalarEvent, path: DataPath) -> object:
        """In YAML a " #" ends the text, which nobody who writes "Shield #1 falls" means."""
        value, end = _plain(event.value), event.end_mark
        line = self.text[end.line] if end and end.line < len(self.text) else ""
        if not (end and (cut := _CUT.match(line, end.column))) or isinstance(value, int):
            return value
        rest = line[end.column :]
        if cut["number"] and path and str(path[-1]).lower() in _WORDS_KEYS and rest[:2] != "  ":
            return f"{event.value}{re.split(' # |  #', rest)[0]}".strip()
        if value is not None and rest[:2] != "  ":
            self.warnings.append(
                f"{_place(self.name, end.line + 1)}: “{rest.strip()[:60]}” is taken for a comment. "
                "If it belongs to the text, put the whole text in quotes."
            )
        return value

    def mapping(self, path: DataPath) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while not isinstance(key := self.next(), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                self.fail(key, "A key must be plain text.", "Put it in quotes.")
            here = (*path, key.value)
            self.count(key, 0, len(key.value), len(path))
            if key.value in found:
                cause = f"The key “{key.value}” is given twice, first on line {self.lines[here]}."
                self.fail(key, cause, "Keep one of them.")
            start: Any = key.start_mark
            self.lines[here] = start.line + 1
            found[key.value] = self.value(self.next(), here)
        if isinstance(found.get("<<"), dict):
            return {**found.pop("<<"), **found}
        return found


def _plain(text: str) -> object:
    return int(text) if _WHOLE.fullmatch(text) else _WORDS.get(text, text)


def _advice(line: str, problem: str) -> str:
    value = re.sub(r"^\s*(- +)*([\w -]+: +)?", "", line)
    if "\t" in line:
        return "Indent with spaces: YAML does not allow tabs."
    if "quoted scalar" in problem:
        return "Close the quote, and write a backslash inside double quotes twice."
    if value[:1] in tuple("@`%*&>") or re.search(r"[\[{,:] *[@>]", value):
        return 'Put text that starts with a sign in quotes, as in "@3" or ">= 2".'
    if "flow" in problem:
        return "Close each [ and {, and put text that holds a comma or a colon in quotes."
    if value[:1] in tuple("\"'"):
        return "Put the whole text in one pair of quotes, or start it on a new line after “|”."
    if ": " in value or value.endswith(":"):
        return 'Put text that holds a colon in quotes, as in title: "Dodge: a tie".'
    return "Line up the keys of one group, and put a space after each colon."


def _syntax_error(error: yaml.YAMLError, text: str, name: str) -> TutorError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        place = _place(name, text.count("\n", 0, odd.start() if odd else 0) + 1)
        return TutorError("This line holds a control character.", "Retype it.", place)
    context = error.context or ""
    # What is never closed is only noticed later; the place to mend is where it opened.
    unclosed = any(word in context for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    lines = text.split("\n")
    at = min(mark.line, len(lines) - 1)
    cause = f"This is not valid YAML: {error.problem}."
    return TutorError(cause, _advice(lines[at], context), _place(name, at + 1))


def parse_yaml(text: str, name: str = "") -> YamlFile:
    """`name` is what errors call the file."""
    if len(text) > LARGEST_TEXT:
        raise too_large(LARGEST_TEXT, name)
    text = tidy(text).encode(errors="replace").decode()
    if "\xa0" in text:
        # Text copied from a web page is often spaced with no-break spaces.
        text = _SPACING.sub(lambda spaces: " " * len(spaces[0]), text)
    text = _FENCE.sub(r"\1\2", text)
    try:
        builder = _Builder(text, name)
        doc = Doc(builder.document())
        return YamlFile(doc, name, builder.lines or {(): 1}, tuple(builder.warnings))
    except yaml.YAMLError as error:
        raise _syntax_error(error, text, name) from None


def read_yaml(path: str | os.PathLike[str]) -> YamlFile:
    return parse_yaml(read_text(path), os.fspath(path))


def check_format(doc: Doc, newest: int, what: str, default: int | None = None) -> int:
    """The document's `format`. Refuses one that a later release wrote."""
    if not doc.is_mapping:
        doc.fail(f"This is not a {what}.", f"A {what} starts with the line “format: {newest}”.")
    if not doc["format"] and default is None:
        doc.fail(f"This {what} has no “format”.", f"Start it with the line “format: {newest}”.")
    if (version := doc["format"].number(default, least=1)) > newest:
        cause = f"This {what} is in format {version}, and this release reads up to {newest}."
        doc["format"].fail(cause, "Upgrade the tutor to open it.")
    return version


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def text(self, value: str) -> yaml.Node:
        style = "|" if "\n" in value else ""
        if re.search("[\xa0\x85\u2028\u2029]", value):
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", value, style or None)

    def items(self, value: Sequence[object]) -> yaml.Node:
        short = all(isinstance(item, int | str) for item in value) and len(str(value)) < 60
        return self.represent_sequence("tag:yaml.org,2002:seq", value, short)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.items)
_Dumper.add_representer(tuple, _Dumper.items)

_Dumper.add_multi_representer(dict, _Dumper.represent_dict)
_Dumper.add_representer(MappingProxyType, _Dumper.represent_dict)


def dump_yaml(data: object) -> str:
    """YAML that `parse_yaml` reads back, with the keys in their own order."""
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    # Escaped, a no-break space is not taken for spacing when it is read back.
    return text.replace("\xa0", "\\_")
