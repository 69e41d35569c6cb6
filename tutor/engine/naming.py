"""Why a move that is good notation names no move at all: the rule, and what is really there."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from tutor.engine.document import Doc
from tutor.engine.errors import did_you_mean
from tutor.engine.events import Cause, Event, Refusal
from tutor.engine.notation import NOTHING, Action, Ref
from tutor.engine.wording import listed

Part = Literal["subject", "with", "target"]
PARTS: Mapping[str, Part] = {"subject": "subject", "with": "with", "target": "target"}


class Sighting(NamedTuple):
    """Something that the player to move can see, and a sentence that says what and where it is."""

    ref: Ref
    sort: str
    account: Event


class Need(NamedTuple):
    """The rule about what one part of a move may name."""

    text: str
    rules: tuple[str, ...]
    # The sorts of thing that it names, and whether it looks for them across the table.
    takes: tuple[str, ...] = ()
    enemy: bool = False
    # A rule of its own against one sort of thing, against "several", or against "nothing".
    against: Mapping[str, Need] = MappingProxyType({})
    # The move is clear and a rule forbids it, as against a slip in naming.
    forbids: bool = False


Needs = Mapping[Part, Need]


def _need(doc: Doc) -> Need:
    return Need(
        doc["text"].text(),
        tuple(rule.text() for rule in doc["rules"].items()),
        tuple(sort.text() for sort in doc["takes"].items()),
        doc["enemy"].flag(),
        {sort: _need(each) for sort, each in doc["against"].entries()},
        doc["forbids"].flag(),
    )


def read_needs(doc: Doc) -> dict[str, Needs]:
    """From a game's `naming.toml`, where a table's key lists the verbs that share it."""
    needs: dict[str, dict[Part, Need]] = {}
    for verbs, parts in doc.entries():
        for verb in verbs.split():
            needs.setdefault(verb, {}).update({PARTS[p]: _need(n) for p, n in parts.entries()})
    return dict(needs)


def _refs(action: Action, part: Part) -> tuple[Ref, ...]:
    return {"subject": (action.subject,), "with": action.using, "target": (action.target,)}[part]


def _names(action: Action, part: Part, ref: Ref) -> bool:
    return any(map(ref.fits, _refs(action, part)))


class Fault(NamedTuple):
    """The part of a move that fits nothing. With no `ref`, it names too many things."""

    part: Part
    ref: Ref | None = None


def find_fault(
    typed: Action, candidates: Sequence[Action], needs: Needs, seen: Sequence[Sighting]
) -> Fault:
    for part in PARTS.values():
        if part not in needs and (named := [r for r in _refs(typed, part) if r != NOTHING]):
            return Fault(part, named[0])
    if not candidates:
        # The verb has nothing to work with. Blame the first part for which that is so.
        for part, need in needs.items():
            for ref in _refs(typed, part) or (NOTHING,):
                if need.takes and not any(s.sort in need.takes and ref.fits(s.ref) for s in seen):
                    return Fault(part, ref)
        part = next(iter(needs), "subject")
        return Fault(part, next(iter(_refs(typed, part)), NOTHING))
    for part in PARTS.values():
        fitting = candidates
        for ref in _refs(typed, part):
            if not any(_names(each, part, ref) for each in candidates):
                return Fault(part, ref)
            fitting = [each for each in fitting if _names(each, part, ref)]
        if not (candidates := fitting):
            break
    # Each name is good by itself.
    return Fault("with")


def _look_for(ref: Ref, need: Need, seen: Sequence[Sighting]) -> Sighting | None:
    fits = (each for each in seen if ref.fits(each.ref) and (ref.name or each.ref.lane))
    if not (ref.name or ref.enemy):
        fits = (each for each in fits if each.ref.enemy == need.enemy)
    return min(
        fits, key=lambda s: (s.sort not in need.takes, s.ref.enemy != need.enemy), default=None
    )


def by_lane(typed: Action, fault: Fault, needs: Needs, seen: Sequence[Sighting]) -> Action | None:
    """The move with the thing at fault named by its lane, if it is the right sort of thing."""
    need = needs.get(fault.part)
    if not (need and fault.ref and (found := _look_for(fault.ref, need, seen))):
        return None
    if fault.ref == NOTHING or found.sort not in need.takes or not found.ref.lane:
        return None
    if found.ref.enemy != need.enemy:
        return None
    lane = Ref(lane=found.ref.lane)
    if fault.part == "with":
        return typed._replace(using=tuple(lane if r == fault.ref else r for r in typed.using))
    return typed._replace(subject=lane) if fault.part == "subject" else typed._replace(target=lane)


def refusal_for(
    typed: Action, fault: Fault, need: Need, seen: Sequence[Sighting], candidates: Sequence[Action]
) -> Refusal:
    def refusal(kind: str, rule: Need, **facts: object) -> Refusal:
        options = listed([f"“{each.subject}”" for each in candidates], "or")
        facts["need"] = rule.text.replace("{options}", options)
        return Refusal(kind, rule.rules, facts, Cause.RULE if rule.forbids else Cause.ABSENT)

    if (ref := fault.ref) is None:
        return refusal("needs", need.against.get("several", need))
    if ref == NOTHING:
        return refusal("needs-but-none", need)
    if found := _look_for(ref, need, seen):
        return refusal("needs-but", need.against.get(found.sort, need), found=found.account)
    fix = did_you_mean(str(typed), map(str, candidates))
    if ref.name and (found := _look_for(Ref(ref.name), need, seen)):
        if found.sort in need.takes:
            return refusal("not-there", need, named=str(ref), found=found.account, fix=fix)
        return refusal("needs-but", need.against.get(found.sort, need), found=found.account)
    if ref.name:
        return refusal("needs-but-unseen", need._replace(forbids=False), named=ref.name, fix=fix)
    return refusal("needs-but-empty", need.against.get("nothing", need), named=str(ref))
