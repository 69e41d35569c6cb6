"""Reads the one-line form of an effect: `Name: cost, trigger, condition: step; step`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache

from tutor.engine.effects.model import Phrase, Skill, Target, Term, Vocabulary
from tutor.engine.effects.text import say_skill, say_term
from tutor.engine.errors import TutorError, did_you_mean
from tutor.engine.names import fold

LONGEST_EFFECT = 600
KEPT_AS_TEXT = "not automated:"
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_SIDES = {"ally": "ally", "allies": "ally", "enemy": "enemy", "enemies": "enemy"}
_OPENER = re.compile(r"\d+ |(when|whenever|if|unless|once per|at the) ")
# These open a name too ("After Image"), so they count only where the rest is in lower case.
_WEAK_OPENER = re.compile(
    r"(?i:after|as|at|before|discard|during|each|every|on|once|only|pay|rest|sacrifice|spend"
    r"|until|upon|while|when|whenever|if|unless) [a-z\d]"
)
# A Japanese keyboard types these full-width.
_MARKS = str.maketrans("：；，", ":;,")


def _any_of(words: Iterable[str]) -> str:
    return "|".join(re.escape(fold(word)) for word in sorted(words, key=len, reverse=True))


class _UnknownPhrase(Exception):
    """Holds the text, and whether a step was wanted. A suggestion is slow, so it comes later."""


class _Grammar:
    """A vocabulary's phrases as regular expressions, in which each word ends with a space."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.words = {
            name: {fold(spelling): value for spelling, value in words.items()}
            for name, words in vocabulary.words.items()
        }
        piece, rank = fold(vocabulary.piece), fold(vocabulary.rank)
        self.trait = (
            rf"(?:{rank} (\d{{1,3}})(\+| or (?:lower|less|higher|more))? "
            rf"|({_any_of(self.words['trait'])}) )"
        )
        self.traits = f"(?:{self.trait}){{0,4}}"
        self.target = (
            rf"(?:self|this {piece}|it|the attacker|the target) "
            rf"|(?:a|an|another|each|all|every) (?:other )?(?:adjacent )?{self.traits}"
            rf"(?:(?:{_any_of(_SIDES)})(?: {piece}s?)?|{piece}s?) "
        )
        self.phrases = [(phrase, self._compile(phrase)) for phrase in vocabulary.phrases]
        spelled = " ".join(
            [phrase.pattern for phrase in vocabulary.phrases]
            + [spelling for words in self.words.values() for spelling in words]
            + [self.target, *_COUNTS, f"{piece}s may for rounds round turns turn stacking"]
        )
        self.known = list(dict.fromkeys(re.findall(r"[a-z']{2,}|\ba\b", spelled.lower())))

    def _compile(self, phrase: Phrase) -> re.Pattern[str]:
        blanks = {
            "{n}": rf"(?P<n>\d{{1,4}}|{_any_of(_COUNTS)}) ",
            "{signed}": r"(?P<n>[+-]\d{1,4}) ",
            "{target}": f"(?P<target>{self.target})",
            "{traits}": f"(?P<traits>{self.traits})",
            **{f"{{{k}}}": f"(?P<word_{k}>{_any_of(v)}) " for k, v in self.words.items()},
            "[": "(?:",
            "]": ")?",
            "(": "(?:",
            ")": ")",
            "|": "|",
        }
        tokens = re.findall(r"\{\w+\}|[\[\]()|]|[^\s\[\]()|{]+", phrase.pattern)
        body = "".join(blanks.get(token) or f"{re.escape(token.lower())} " for token in tokens)
        if phrase.lasts:
            body += r"(?:for (?P<rounds>[1-9]\d?) (?:round|turn)s? )?(?P<stacks>stacking )?"
        return re.compile(f"(?P<may>(?:you )?may )?{body}" if phrase.role == "step" else body)

    def _traits(self, text: str) -> tuple[str, ...]:
        traits = []
        for number, bound, word in re.findall(rf"\b{self.trait}", text):
            sign = "" if not bound else "<" if bound.endswith(("lower", "less")) else ">"
            rank = fold(self.vocabulary.rank)
            traits.append(self.words["trait"][word] if word else f"{rank}{sign}={int(number)}")
        return tuple(traits)

    def _target(self, text: str) -> Target:
        words = text.split()
        if words[0] in ("self", "this", "it", "the"):
            return Target("self" if words[0] == "this" else words[-1])
        return Target(
            "one" if words[0] in ("a", "an", "another") else "each",
            next((_SIDES[word] for word in words if word in _SIDES), "any"),
            self._traits(text),
            other="other" in words or "another" in words,
            adjacent="adjacent" in words,
        )

    def _term(self, op: str, found: Mapping[str, str | None]) -> Term:
        blanks = {name: text for name, text in found.items() if text}
        number = blanks.get("n", "0")
        words = [self.words[k[5:]][text] for k, text in blanks.items() if k.startswith("word_")]
        return Term(
            op,
            self._target(blanks["target"]) if "target" in blanks else None,
            _COUNTS.get(number) or int(number),
            words[0] if words else "",
            self._traits(blanks.get("traits", "")),
            int(blanks.get("rounds", 0)),
            "stacks" in blanks,
            "may" in blanks,
        )

    def match(self, text: str, step: bool) -> tuple[Phrase, Term] | None:
        plain = fold(text.replace("−", "-")).rstrip(". ")
        spaced = re.sub(r"(?<=\d)(?=[a-z])", " ", plain) + " "
        for phrase, pattern in self.phrases:
            if (phrase.role == "step") == step and (found := pattern.fullmatch(spaced)):
                return phrase, self._term(phrase.op, found.groupdict())
        return None

    def read(self, text: str, step: bool) -> tuple[Phrase, Term]:
        if found := self.match(text, step):
            return found
        raise _UnknownPhrase(text.strip(), step)

    def respelled(self, text: str, step: bool) -> str:
        """The phrase that `text` is a slip or two away from, or ""."""
        plain = fold(text).rstrip(". ")
        strange = {word for word in re.findall(r"[a-z']+", plain) if word not in self.known}
        if len(plain) >= 120 or not 0 < len(strange) <= 3:
            return ""
        for word in strange:
            if not (nearest := _nearest_word(self, word)):
                return ""
            plain = re.sub(rf"(?<![a-z']){word}(?![a-z'])", nearest, plain)
        return plain if self.match(plain, step) else ""

    def explain(self, unknown: _UnknownPhrase) -> TutorError:
        text, step = unknown.args
        what = "something an effect can do" if step else "a cost, a trigger or a condition"
        return TutorError(f"“{text}” is not {what}.", self._suggestion(text, step))

    def _suggestion(self, text: str, step: bool) -> str:
        if mended := self.respelled(text, step):
            return f"Did you mean “{mended}”?"
        examples = [
            example_of(self.vocabulary, phrase)
            for phrase, _ in self.phrases
            if (phrase.role == "step") == step
        ]
        keep = f"Use the effect vocabulary, or start the line with “{KEPT_AS_TEXT}” to keep it."
        return did_you_mean(text, examples) or keep


_grammar = cache(_Grammar)


@lru_cache(maxsize=8192)
def _nearest_word(grammar: _Grammar, word: str) -> str:
    return next(iter(get_close_matches(word, grammar.known, n=1)), "")


def example_of(vocabulary: Vocabulary, phrase: Phrase) -> str:
    """The phrase's example, in this game's words."""
    first = {name: next(iter(words.values()), "") for name, words in vocabulary.words.items()}
    return phrase.example.format(**first)


def _split(grammar: _Grammar, line: str) -> tuple[str, list[str], list[str]]:
    *front, body = (part.strip() for part in line.translate(_MARKS).split(":"))
    name = ""
    # A lone part before the steps is a name, unless it reads as a cost or a trigger.
    if len(front) > 1:
        first = front[0].split(",")[0]
        if not (grammar.match(first, step=False) or _WEAK_OPENER.match(first)):
            name = front.pop(0)
    elif front and not _opens_like_a_header(grammar, front[0]):
        name = front.pop(0)
    # Taken for part of the name, a cost would go unpaid.
    for part in re.split(r"[,()\[\]]| [-–—+] | (?=\d)", name):
        if grammar.match(part, step=False):
            raise TutorError(
                f"“{part.strip()}” is part of this effect's name.",
                f"Put it between colons, as in “Name: {part.strip()}: {body}”.",
            )
    headers = [header for part in front for header in re.split(r",| \+ ", part) if header.strip()]
    steps = re.split(r";\s*(?:then )?|, then ", body, flags=re.IGNORECASE)
    return name, headers, [step for step in steps if step.strip()]


def _opens_like_a_header(grammar: _Grammar, text: str) -> bool:
    first = text.split(",")[0]
    return bool(
        _OPENER.match(fold(first))
        or _WEAK_OPENER.match(first)
        or grammar.match(first, step=False)
        or (" " in first and grammar.respelled(first, step=False))
    )


def parse_skill(vocabulary: Vocabulary, line: str, slot: str, card_type: str) -> Skill:
    """One effect. Raises TutorError, with a suggestion, for anything else."""
    try:
        return _parse(vocabulary, line, slot, card_type)
    except _UnknownPhrase as unknown:
        raise _grammar(vocabulary).explain(unknown) from None


@lru_cache(maxsize=8192)
def _parse(vocabulary: Vocabulary, line: str, slot: str, card_type: str) -> Skill:
    if line.lower().startswith(KEPT_AS_TEXT):
        return _kept(slot, line[len(KEPT_AS_TEXT) :].strip())
    if len(line) > LONGEST_EFFECT:
        raise TutorError("This effect is too long.", f"Keep it to {LONGEST_EFFECT} characters.")
    grammar = _grammar(vocabulary)
    name, headers, steps = _split(grammar, line)
    if not steps:
        raise TutorError(f"“{line}” does nothing.", "Add a step after the colon, such as: draw 1.")
    found = [grammar.read(text, step=False) for text in headers]
    found += [grammar.read(text, step=True) for text in steps]

    def terms(role: str) -> tuple[Term, ...]:
        return tuple(term for phrase, term in found if phrase.role == role)

    def said(*roles: str) -> list[str]:
        return [say_term(vocabulary, p, t) for role in roles for p, t in found if p.role == role]

    if len(terms("trigger")) > 1:
        raise TutorError(f"“{line}” has two triggers.", "Write one line for each.")
    skill = Skill(
        slot,
        line,
        say_skill(said("cost"), said("timing", "trigger", "condition"), said("step")),
        name,
        terms("cost"),
        next(iter(terms("trigger")), None),
        terms("timing"),
        terms("condition"),
        terms("step"),
    )
    for applies, cause, fix in vocabulary.faults(skill, card_type):
        if applies:
            raise TutorError(f"“{line}”: {cause}", fix)
    return skill


def _kept(slot: str, text: str) -> Skill:
    return Skill(slot, f"{KEPT_AS_TEXT} {text}".strip(), text)


def lines_of(cell: str) -> list[str]:
    """A cell holds one effect to a line, or several with " | " between them."""
    return [line.strip() for line in re.split(r"[\r\n]+|(?<!\S)\|(?!\S)", cell) if line.strip()]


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
        mended = _grammar(vocabulary).respelled(*unknown.args)
        return mended and f"Did you mean “{mended}”?"
    except TutorError as error:
        return str(error).removeprefix(f"“{line}”: ") if len(line) <= LONGEST_EFFECT else ""
    return ""


def cell_of(skills: Iterable[Skill]) -> str:
    return " | ".join(skill.source for skill in skills)
