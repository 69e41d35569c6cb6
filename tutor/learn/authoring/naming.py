"""A card's name where a draft mentions it: in a move, and in a goal."""

from __future__ import annotations

import re

from tutor.engine.errors import TutorError
from tutor.engine.notation import Action, Ref, parse
from tutor.files.collection import Change

_MARKDOWN = re.compile(r"[*_`\[\]]|\\(?=[^\w\s]|_|$)|&(?=#?\w+;)|<(?=[^\s>]*[:@][^\s>]*>)")


def as_text(name: str) -> str:
    """A name that Markdown will show exactly as it is."""
    return _MARKDOWN.sub(lambda sign: f"\\{sign[0]}", name)


def renamed_move(move: str, change: Change) -> str:
    old, new = change
    tags = {old.fingerprint: new.fingerprint, **({old.tag: new.tag} if old.tag else {})}

    def renamed(ref: Ref) -> Ref:
        if ref.name != old.name or (ref.tag and ref.tag not in tags):
            return ref
        return ref._replace(name=new.name, tag=tags.get(ref.tag, ""))

    try:
        verb, subject, using, target = parse(move)
    except TutorError:
        return move
    return str(Action(verb, renamed(subject), tuple(map(renamed, using)), renamed(target)))


def renamed_goal(part: object, change: Change, key: str = "") -> object:
    """A goal as the menu offers it, or the `part` of one that stands under `key`."""
    old, new = change.old.name, change.new.name
    if isinstance(part, dict):
        return {name: renamed_goal(each, change, name) for name, each in part.items()}
    if key == "played" and isinstance(part, list):
        return [renamed_move(str(move), change) for move in part]
    if key == "text":
        return re.sub(rf"(?<=\s){re.escape(as_text(old))}(?!\w)", lambda _: as_text(new), str(part))
    return new if (key, part) == ("name", old) else part
