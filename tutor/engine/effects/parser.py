"""Reads the one-line form of an effect: `Name: cost, trigger, condition: step; step`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

from tutor.engine.effects.grammar import HEADERS, STEP, Grammar, example_of, grammar_of, match
from tutor.engine.effects.model import Phrase, Role, Skill, Term, Vocabulary
from tutor.engine.effects.text import say_skill
from tutor.engine.errors import TutorError, did_you_mean
from tutor.engine.names import fold

__all__ = [
    "KEPT_AS_TEXT", "example_of", "lines_of", "near_miss", "parse_skill",
    "problems_in", "read_cell", "read_term",
]  # fmt: skip

LONGEST_EFFECT = 600
KEPT_AS_TEXT = "not automated:"
_OPENER = re.compile(r"\d+ |(when|whenever|if|unless|once per|at the) ")
# These open a name too ("After Image"), so they count only where the rest is in lower case.
_WEAK_OPENER = re.compile(
    r"(?i:after|as|at|before|discard|during|each|every|on|once|only|pay|rest|sacrifice|spend"
    r"|until|upon|while|when|whenever|if|unless) [a-z\d]"
)
_LINE_END = re.compile(r"[\r\n]+|(?<!\S)\|(?!\S)")
_WITHIN_NAME = re.compile(r"[,()\[\]]| [-–—+] | (?=\d)")
_BETWEEN_HEADERS = re.compile(r",| \+ ")
_BETWEEN_STEPS = re.compile(r";\s*(?:then )?|, then ", re.IGNORECASE)
# A Japanese keyboard types these full-width.
_MARKS = str.maketrans("：；，", ":;,")


class _UnknownPhrase(Exception):
    """Holds the text, and the roles that were wanted. A suggestion is slow, so it comes later."""


def _read(grammar: Grammar, roles: tuple[Role, ...], text: str) -> tuple[Phrase, Term]:
    if found := match(grammar, roles, text):
        return found
    raise _UnknownPhrase(text.strip(), roles)


def _respelled(grammar: Grammar, text: str, roles: tuple[Role, ...]) -> str:
    """The phrase that `text` is a slip or two away from, or ""."""
    plain = fold(text).rstrip(". ")
    strange = {word for word in re.findall(r"[a-z']+", plain) if word not in grammar.known}
    if len(plain) >= 120 or not 0 < len(strange) <= 3:
        return ""
    for word in strange:
        if not (nearest := _nearest_word(grammar, word)):
            return ""
        plain = re.sub(rf"(?<![a-z']){word}(?![a-z'])", nearest, plain)
    return plain if match(grammar, roles, plain) else ""


@lru_cache(maxsize=8192)
def _nearest_word(grammar: Grammar, word: str) -> str:
    return next(iter(get_close_matches(word, grammar.known, n=1)), "")


def _explained(vocabulary: Vocabulary, unknown: _UnknownPhrase) -> TutorError:
    text, roles = unknown.args
    what = "something an effect can do" if roles == STEP else "a cost, a trigger or a condition"
    if mended := _respelled(grammar_of(vocabulary), text, roles):
        return TutorError(f"“{text}” is not {what}.", f"Did you mean “{mended}”?")
    examples = [example_of(vocabulary, each) for each in vocabulary.phrases if each.role in roles]
    keep = f"Use the effect vocabulary, or start the line with “{KEPT_AS_TEXT}” to keep it."
    return TutorError(f"“{text}” is not {what}.", did_you_mean(text, examples) or keep)


def read_term(vocabulary: Vocabulary, text: str) -> Term:
    """One step by itself. Raises TutorError, with a suggestion, for anything else."""
    try:
        return _read(grammar_of(vocabulary), STEP, text[:LONGEST_EFFECT])[1]
    except _UnknownPhrase as unknown:
        raise _explained(vocabulary, unknown) from None


def _split(grammar: Grammar, line: str) -> tuple[str, list[str], list[str]]:
    *front, body = (part.strip() for part in line.translate(_MARKS).split(":"))
    name = ""
    # A lone part before the steps is a name, unless it reads as a cost or a trigger.
    if len(front) > 1:
        first = front[0].split(",")[0]
        if not (match(grammar, HEADERS, first) or _WEAK_OPENER.match(first)):
            name = front.pop(0)
    elif front and not _opens_like_a_header(grammar, front[0]):
        name = front.pop(0)
    # Taken for part of the name, a cost would go unpaid.
    for part in _WITHIN_NAME.split(name) if name else ():
        if match(grammar, HEADERS, part):
            raise TutorError(
                f"“{part.strip()}” is part of this effect's name.",
                f"Put it between colons, as in “Name: {part.strip()}: {body}”.",
            )
    headers = [
        header for part in front for header in _BETWEEN_HEADERS.split(part) if header.strip()
    ]
    steps = _BETWEEN_STEPS.split(body)
    return name, headers, [step for step in steps if step.strip()]


def _opens_like_a_header(grammar: Grammar, text: str) -> bool:
    first = text.split(",")[0]
    return bool(
        _OPENER.match(fold(first))
        or _WEAK_OPENER.match(first)
        or match(grammar, HEADERS, first)
        or (
            " " in first
            and _could_be_a_slip(grammar, first)
            and _respelled(grammar, first, HEADERS)
        )
    )


def _could_be_a_slip(grammar: Grammar, text: str) -> bool:
    """Mending words is slow, and most headings are names: capitals, and few of our words."""
    words = text.lower().split()
    return not text.istitle() or 2 * sum(word in grammar.known for word in words) >= len(words)


def parse_skill(vocabulary: Vocabulary, line: str, slot: str, card_type: str) -> Skill:
    """One effect. Raises TutorError, with a suggestion, for anything else."""
    try:
        return _parse(vocabulary, line, slot, card_type)
    except _UnknownPhrase as unknown:
        raise _explained(vocabulary, unknown) from None


@lru_cache(maxsize=8192)
def _parse(vocabulary: Vocabulary, line: str, slot: str, card_type: str) -> Skill:
    if line.lower().startswith(KEPT_AS_TEXT):
        return _kept(slot, line[len(KEPT_AS_TEXT) :].strip())
    if len(line) > LONGEST_EFFECT:
        raise TutorError("This effect is too long.", f"Keep it to {LONGEST_EFFECT} characters.")
    grammar = grammar_of(vocabulary)
    name, headers, steps = _split(grammar, line)
    if not steps:
        raise TutorError(f"“{line}” does nothing.", "Add a step after the colon, such as: draw 1.")
    try:
        skill = _unnamed(vocabulary, tuple(headers), tuple(steps), slot, card_type)
    except TutorError as fault:
        raise TutorError(f"“{line}”{fault.cause}", fault.fix) from None
    return skill._replace(source=line, name=name)


@lru_cache(maxsize=8192)
def _unnamed(
    vocabulary: Vocabulary, headers: Sequence[str], steps: Sequence[str], slot: str, card_type: str
) -> Skill:
    """Many cards have one effect under different names. A fault's cause is to follow the line."""
    grammar = grammar_of(vocabulary)
    found = [_read(grammar, HEADERS, text) for text in headers]
    found += [_read(grammar, STEP, text) for text in steps]

    def terms(role: str) -> tuple[Term, ...]:
        return tuple(term for phrase, term in found if phrase.role == role)

    if len(terms("trigger")) > 1:
        raise TutorError(" has two triggers.", "Write one line for each.")
    skill = Skill(
        slot,
        "",
        "",
        "",
        terms("cost"),
        next(iter(terms("trigger")), None),
        terms("timing"),
        terms("condition"),
        terms("step"),
    )
    skill = vocabulary.complete(skill, card_type)
    for applies, cause, fix in vocabulary.faults(skill, card_type):
        if applies:
            raise TutorError(f": {cause}", fix)
    return skill._replace(text=say_skill(vocabulary, skill))


def _kept(slot: str, text: str) -> Skill:
    return Skill(slot, f"{KEPT_AS_TEXT} {text}".strip(), text)


def lines_of(cell: str) -> list[str]:
    """A cell holds one effect to a line, or several with " | " between them."""
    several = "|" in cell or "\n" in cell or "\r" in cell
    return [line.strip() for line in (_LINE_END.split(cell) if several else [cell]) if line.strip()]


def read_cell(vocabulary: Vocabulary, cell: str, slot: str, card_type: str) -> list[Skill]:
    """A cell's effects. A line that is not one is kept as text."""
    skills = []
    for line in lines_of(cell):
        try:
            skills.append(_parse(vocabulary, line, slot, card_type))
        except (TutorError, _UnknownPhrase):
            skills.append(_kept(slot, line))
    return skills


def problems_in(
    vocabulary: Vocabulary, cell: str, slot: str, card_type: str
) -> Iterator[TutorError]:
    """Why each line that `read_cell` keeps as text is not an effect."""
    for line in lines_of(cell):
        try:
            parse_skill(vocabulary, line, slot, card_type)
        except TutorError as error:
            yield error


def near_miss(vocabulary: Vocabulary, line: str, slot: str, card_type: str) -> str:
    """How to mend a line that was meant as an effect; "" for an effect, and for plain prose."""
    try:
        _parse(vocabulary, line, slot, card_type)
    except _UnknownPhrase as unknown:
        mended = _respelled(grammar_of(vocabulary), *unknown.args)
        return mended and f"Did you mean “{mended}”?"
    except TutorError as error:
        return str(error).removeprefix(f"“{line}”: ") if len(line) <= LONGEST_EFFECT else ""
    return ""
