"""Writes our stylesheets out for Safari 16, which lacks some of what they are written in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

_STRING = r'"(?:\\.|[^"\\])*"' + r"|'(?:\\.|[^'\\])*'"
_COMMENT = re.compile(rf"({_STRING})|/\*.*?\*/", re.DOTALL)
_PIECE = re.compile(rf"((?:[^{{}};\"']++|{_STRING})*+)([{{}};])")
_BRACKETS = re.compile(rf"{_STRING}|[][(),]")
_ALT_TEXT = re.compile(rf"(content: *(?:{_STRING})) */.*")
_LAST_LIST = re.compile(r"(.* ):(is|where)\(([^()]*,[^()]*)\)")
_ALIKE = re.compile(r"\.[\w-]+(, \.[\w-]+)+|\w+(, \w+)+")
_CONDITIONS = ("@media", "@container", "@supports")
# `var(--unset, x)` gives x, and `var(--empty, x)` gives nothing.
_LIGHT = "--tutor-light:initial;--tutor-dark: "
_DARK = "--tutor-light: ;--tutor-dark:initial"


@lru_cache(maxsize=32)
def plain_css(css: str) -> str:
    """The same styles with no nesting or `light-dark()`, and a fallback for `color-mix()`."""
    pieces = iter(_PIECE.findall(_COMMENT.sub(r"\1", css)))
    return "\n".join(_block(((" ".join(text.split()), end) for text, end in pieces), []))


def _block(pieces: Iterator[tuple[str, str]], selectors: list[str]) -> Iterator[str]:
    """The flat rules of a block that has just opened, inside `selectors`."""
    declarations: list[str] = []
    for text, end in pieces:
        if end != "{" and text:
            declarations.append(text)
        if end != ";" and declarations:
            yield from _rule(",".join(chain(*map(_spread, selectors))), declarations)
            declarations = []
        if end == "}":
            return
        if end == "{" and text.startswith("@"):
            inside = _block(pieces, selectors if text.startswith(_CONDITIONS) else [])
            yield f"{text}{{{''.join(inside)}}}"
        elif end == "{":
            yield from _block(pieces, [_nested(each, selectors) for each in _listed(text)])


def _nested(selector: str, parents: list[str]) -> str:
    if not parents:
        return selector
    parent = parents[0] if len(parents) == 1 else f":is({','.join(parents)})"
    if "&" not in selector:
        return f"{parent} {selector}"
    first, rest = (parent, selector[1:]) if selector.startswith("&") else ("", selector)
    return first + rest.replace("&", f":is({parent})")


def _spread(selector: str) -> list[str]:
    """A browser tries a selector that ends in a list on every element, but looks the others up."""
    if found := _LAST_LIST.fullmatch(selector):
        before, kind, listed = found.groups()
        if kind == "where":
            return [f"{before}:where({each})" for each in _listed(listed)]
        # Otherwise they would differ in specificity.
        if _ALIKE.fullmatch(listed):
            return [before + each for each in _listed(listed)]
    return [selector]


def _rule(selector: str, declarations: list[str]) -> Iterator[str]:
    body = ";".join(each for text in declarations for each in _declared(text))
    yield f"{selector}{{{body}}}" if selector else body
    if "color-scheme: light dark" in declarations:
        yield f"@media (prefers-color-scheme: dark){{{selector}{{{_DARK}}}}}"
    if mixed := [text for text in declarations if "color-mix(" in text]:
        # Declared first, a fallback would lose to any value with a var() in it, valid or not.
        plain = ";".join(_unmixed(_themed(text)) for text in mixed)
        yield f"@supports not (color: color-mix(in srgb, red, red)){{{selector}{{{plain}}}}}"


def _declared(text: str) -> Iterator[str]:
    if text.startswith("color-scheme:"):
        toggles = _LIGHT if "light" in text else _DARK
        suffix = "!important" if "!important" in text else ""
        yield from (toggle + suffix for toggle in toggles.split(";"))
    elif alt := _ALT_TEXT.fullmatch(text):
        yield alt[1]
    yield _themed(text)


def _calls(text: str, name: str) -> Iterator[tuple[str, list[str]]]:
    """Each call of a function, with its arguments."""
    for found in re.finditer(rf"\b{name}\(", text):
        rest = text[found.end() :]
        inside = rest[: next(at for at, mark in _outer_marks(rest) if mark == ")")]
        yield f"{name}({inside})", _listed(inside)


def _themed(text: str) -> str:
    for call, (light, dark) in _calls(text, "light-dark"):
        text = text.replace(call, f"var(--tutor-light,{light}) var(--tutor-dark,{dark})")
    return text


def _unmixed(text: str) -> str:
    """Each mix as the colour that there is more of."""
    for call, (_, first, second) in _calls(text, "color-mix"):
        colour, _, share = first.rpartition(" ")
        text = text.replace(call, colour if float(share.removesuffix("%")) >= 50 else second)
    return text


def _outer_marks(text: str) -> Iterator[tuple[int, str]]:
    """The commas and closing brackets that are not inside a bracket or a string."""
    depth = 0
    for found in _BRACKETS.finditer(text):
        if (mark := found[0]) in ("(", "["):
            depth += 1
        elif mark in (")", "]") and depth:
            depth -= 1
        elif mark in (")", ",") and not depth:
            yield found.start(), mark


def _listed(text: str) -> list[str]:
    commas = [at for at, _ in _outer_marks(text)] if "," in text else []
    return [
        text[a + 1 : b].strip() for a, b in zip([-1, *commas], [*commas, len(text)], strict=True)
    ]
