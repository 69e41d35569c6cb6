"""Move notation, for every action of every game.

    move  = verb [thing] ["with" thing {"+" thing}] [">" thing]
    thing = ["enemy"] [name] ["#" tag] ["@" lane]

A name with unusual characters goes in double quotes, with JSON's escapes.
"""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.names import fold

LONGEST_MOVE = 2000
_TOKEN = re.compile(r'\s*(?:("(?:[^"\\]|\\.)*")|(->|→|[>+@#])|((?:(?!->)[^\s">+@#→])+))')
_PLAIN = re.compile(r"[^\W_][\w'’.,!&-]*(?: [\w'’.,!&-]+)*")
_RESERVED = re.compile(r"(?:^| )(?:with|enemy)(?: |$)", re.IGNORECASE)


def _quoted(name: str) -> str:
    if _PLAIN.fullmatch(name) and not _RESERVED.search(name):
        return name
    return json.dumps(name, ensure_ascii=False)


class Ref(NamedTuple):
    """A card or a place. Lanes count from 1; `tag` tells apart two cards of one name."""

    name: str = ""
    lane: int = 0
    enemy: bool = False
    tag: str = ""

    def __str__(self) -> str:
        return (
            ("enemy " if self.enemy else "")
            + (_quoted(self.name) if self.name else "")
            + (f"#{self.tag}" if self.tag else "")
            + (f"@{self.lane}" if self.lane else "")
        )

    def fits(self, full: Ref) -> bool:
        """Whether this, as typed, may be short for `full`."""
        return (
            self.lane in (0, full.lane)
            and (full.enemy or not self.enemy)
            and fold(self.name) in ("", fold(full.name))
            and fold(self.tag) in ("", fold(full.tag))
        )


NOTHING = Ref()


class Action(NamedTuple):
    """One decision. `str(action)` is its notation."""

    verb: str
    subject: Ref = NOTHING
    using: tuple[Ref, ...] = ()
    target: Ref = NOTHING

    def __str__(self) -> str:
        subject, target = str(self.subject), str(self.target)
        return (
            self.verb
            + (f" {subject}" if subject else "")
            + (f" with {' + '.join(map(str, self.using))}" if self.using else "")
            + (f" > {target}" if target else "")
        )

    def __repr__(self) -> str:
        return repr(str(self))


PASS = Action("pass")

_Token = tuple[str, str]


def _tokens(text: str) -> list[_Token]:
    tokens, at = [], 0
    while at < len(text):
        if not (found := _TOKEN.match(text, at)):
            raise TutorError("A quoted name is never closed.", 'Add the closing ".')
        quoted, sign, word = found.groups()
        if quoted:
            try:
                tokens.append(("name", json.loads(quoted, strict=False)))
            except ValueError:
                raise TutorError(f"{quoted} has a stray backslash.", "Write it twice.") from None
        elif sign:
            tokens.append((">" if sign in ("->", "→") else sign, sign))
        else:
            tokens.append((word.lower() if word.lower() in ("with", "enemy") else "name", word))
        at = found.end()
    return tokens


def _thing(tokens: list[_Token]) -> Ref:
    def take(kind: str) -> str | None:
        return tokens.pop(0)[1] if tokens and tokens[0][0] == kind else None

    enemy = take("enemy") is not None
    name = " ".join(iter(lambda: take("name"), None))
    tag = lane = ""
    if take("#") and not (tag := take("name") or ""):
        raise TutorError("Nothing follows “#”.", "Add the card's tag, as in Name#L2.")
    if take("@") and not re.fullmatch(r"[1-9][0-9]{0,2}", lane := take("name") or ""):
        raise TutorError("“@” needs a number from 1 after it.", "Write it as in @3.")
    return Ref(name, int(lane or 0), enemy, tag)


def _required(tokens: list[_Token]) -> Ref:
    _, sign = tokens.pop(0)
    if (thing := _thing(tokens)) == NOTHING:
        raise TutorError(f"Nothing follows “{sign}”.", "Add a card's name or a place such as @3.")
    return thing


def parse(text: str) -> Action:
    """The move as typed. It may leave out whatever the position makes clear."""
    if len(text) > LONGEST_MOVE:
        raise TutorError("This is too long to be a move.", "Give one move at a time.")
    tokens = _tokens(text.strip())
    if not tokens or tokens[0][0] != "name":
        raise TutorError("A move starts with a verb.", "Write it as in: attack @3 > @2.")
    verb = tokens.pop(0)[1].lower()
    subject = _thing(tokens)
    using: list[Ref] = []
    while tokens and tokens[0][0] == ("+" if using else "with"):
        using.append(_required(tokens))
    target = _required(tokens) if tokens and tokens[0][0] == ">" else NOTHING
    if tokens:
        raise TutorError(
            f"“{tokens[0][1]}” is out of place.", "The order is: verb card with skill > target."
        )
    return Action(verb, subject, tuple(using), target)
