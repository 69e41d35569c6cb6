"""Works out a question on Fierce Point income, on stacking, or on when an effect ends."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.engine.errors import IllegalAction
from tutor.engine.events import Event
from tutor.engine.notation import PASS
from tutor.engine.switches import Switches
from tutor.engine.wording import listed, plural
from tutor.games.interfaces.questions import ToldDuration, Working
from tutor.games.renshin.cards import Card
from tutor.games.renshin.field import slots
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.state import MOST_FP, State
from tutor.games.stories.words import MINE, THEIRS, cards_marked, spoken

_OWNER = rf"(?P<mine>{MINE})|(?P<theirs>{THEIRS})"
_RIDERS = r"riders?|guys?|fighters?|kaijins?|units?|dudes?"
_INCOME = re.compile(
    rf"\b(?:{_OWNER}"
    r"|(?P<covered>(?:on top of|stacked on|sitting on|on|over) (?:an?|my|his|her|its) level \d"
    r"(?: and (?:an? )?level \d(?=[.?]))?|level \d (?:underneath|under|beneath))"
    r"|levels (?P<levels>\d(?:(?:, | and |, and )\d)+)"
    r"|(?:(?P<count>\d) )?level (?P<level>\d)(?P<plural>s)?"
    rf"|(?P<none>no (?:{_RIDERS})|empty (?:field|board)|(?:field|board) is empty|nothing out)"
    r"|(?P<fp>(?:(?<=have )|(?<=had )|(?<=has )|(?<=on )|(?<=at )|(?<=got )|(?<=with ))\d+"
    rf"(?! (?:level|shield|card|{_RIDERS}))|\d+(?= (?:fp|fierce points?)\b[^.?]*\.))"
    rf"|(?P<riders>\d) (?:{_RIDERS})"
    r")\b"
)
# A question with one of these asks what comes of the Henshin, and not whether it is allowed.
_BEYOND_STACKING = (
    r"\b(?:heal|damage|stamina|hp|cost|how (?:much|many)|passive|buff|keep|stay|stun|fr[oe]+z|root)"
)
_ONTO = r"on top of|onto|on|over|above"
_OWN = r"(?: (?:an?|my|his|her|the|their|its|another|that))?(?: [a-z]+){0,2}?"
_WHO = r"character|person|hero|(?<!another )(?:rider|guy)"
_NAME = re.compile(r"\b(?i:level|lvl?|l) ?\d ([A-Z][a-z]+(?: [A-Z][a-z]+)*)")
_STACKED = r"level \d(?: [a-z]+){0,2} (?:on top(?! of)|under|on (?:top of )?an? level)"


class _Henshin(NamedTuple):
    # Empty if it is legal.
    refusal: str
    rules: tuple[str, ...]


def _rider(level: int, name: str = "", character: str = "Rider") -> dict[str, object]:
    numbers = {"attack": 10, "defense": 10, "speed": 10, "stamina": 1, "cost": 0}
    return {"name": name or f"Level {level}", "character": character, "level": level, **numbers}


def _board(board: Mapping[str, object], switches: Switches) -> State:
    return RULES.read_board(Doc(board), Catalog(Card), switches)


def _cited(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for event in events for rule in event.rules))


def _with_levels(text: str, catalog: Catalog) -> tuple[str, list[Card]]:
    """The text with each Rider's name replaced by its Level, and those Riders."""
    marked, cards = cards_marked(text, catalog)
    riders = [card for card in cards if isinstance(card, Card) and card.fights]
    if len(riders) < len(cards) or re.search(r"(?i)\b(?:level|lvl?|l) ?\d", marked):
        return spoken(text), []
    return re.sub(
        r"card_(\d+)", lambda m: f"level {riders[int(m[1])].level}", spoken(marked)
    ), riders


def income(text: str, cards: Catalog, switches: Switches) -> Working | None:
    text, named = _with_levels(text, cards)
    if re.search(r"\b(?:sacrific|sac\b|spen[dt]|pa(?:y|id)|summon|passive|effect|or higher)", text):
        return None
    fields: dict[bool, list[int]] = {}
    reserves: dict[bool, int] = {}
    counts: dict[bool, int] = {}
    mine = True
    for found in _INCOME.finditer(text):
        if found["mine"] or found["theirs"]:
            mine = bool(found["mine"])
        elif found["fp"]:
            reserves.setdefault(mine, int(found["fp"]))
        elif found["riders"]:
            counts[mine] = int(found["riders"])
        elif found["none"]:
            fields.setdefault(mine, [])
        elif found["levels"]:
            fields.setdefault(mine, []).extend(map(int, re.findall(r"\d", found["levels"])))
        elif found["level"]:
            everyone = re.search(r"\b(?:all|both|each)(?: \w+){0,2} $", text[: found.start()])
            count = int(found["count"] or (counts.get(mine, 0) if everyone else 1))
            if not count or (found["plural"] and count == 1):
                return None
            if not (fields.get(mine) and re.search(r"\bthe $", text[: found.start()])):
                fields.setdefault(mine, []).extend([int(found["level"])] * count)
    question = re.split(r"[.!]", text.rstrip(".! "))[-1]
    asked = re.findall(rf"\b(?:do|does|did|should|will|would) (?:{_OWNER})\b", question)
    mine = bool(asked[-1][0]) if asked else True in fields
    levels, reserve = fields.get(mine), reserves.get(mine)
    if levels is None or len(levels) > slots(switches) or (reserve or 0) > MOST_FP:
        return None
    if counts.get(mine, len(levels)) != len(levels) or any(card.skills for card in named):
        return None
    field = {lane: {"card": _rider(level)} for lane, level in enumerate(levels, 1)}
    board = {"turn": "opponent", "phase": "attack", "you": {"fp": reserve or 0, "field": field}}
    state, events = RULES.step(_board(board, switches), "end")
    while state.active != 0:
        state, events = RULES.step(state, PASS)
    fp, rules = state.sides[0].fp, _cited(e for e in events if "RS-6.2" in e.rules)
    earners = sum(level > 0 for level in levels)
    who, s, whose = ("You", "", "your") if mine else ("They", "", "their")
    gain = f"gain{s} {plural(fp - (reserve or 0), 'Fierce Point')}"
    total = "" if reserve is None else f", going from {reserve} to {fp}"
    reason = f"1 for the turn, and {earners} for {whose} Riders of Level 1 or above"
    if fp - (reserve or 0) < 1 + earners:
        reason = f"the income is {reason}, but the reserve stops at {MOST_FP}"
    if len(fields) > 1:
        reason, rules = (
            f"{reason}. By default the other side's Riders do not count",
            (*rules, "R13"),
        )
    riders = listed([f"Level {level}" for level in levels]) or "no Riders"
    return Working(
        f"Fierce Point income with {riders} on {whose} field",
        f"{who} {gain}{total}: {reason}.",
        tuple(dict.fromkeys(rules)),
    )


def _levels(text: str) -> tuple[int, int | None] | None:
    """The Level of the card being played, and of the one beneath it; None for an empty slot."""
    text = re.sub(r"\b(an?|my) (\d)\b(?! \w+s\b)", r"\1 level \2", text)
    levels = list(re.finditer(r"level (\d)", text))
    onto = re.findall(rf"level (\d)(?: [a-z]+){{0,4}}? (?:{_ONTO}){_OWN} level (\d)", text)
    upward = re.findall(rf"level (\d)(?: [a-z]+){{0,3}}? (?:to|into){_OWN} (?:level )?(\d)\b", text)
    pairs = {(int(new), int(old)) for new, old in (*onto, *(pair[::-1] for pair in upward))}
    named = {int(each[1]) for each in levels}
    if len(pairs) == 1 and named <= set(pair := pairs.pop()) and len(levels) <= 3:
        # "My Level 3 is on a Level 1" is how things stand, and not the move in question.
        stands = re.search(
            rf"\b(?:is|sits|sitting|already|stacked|with) (?:\w+ )?(?:{_ONTO})", text
        )
        return None if stands and not re.search(r"\b(?:put|play)", text[: stands.start()]) else pair
    empty = re.search(r"\b(?:empty|open|vacant) (?:slot|spot|lane|space|field|board)", text)
    if empty and len(named) == 1 and not re.search(r"\btop\b|says", text):
        return named.pop(), None
    held = re.findall(
        r"level (\d)(?: [a-z]+){0,2} in (?:my )?hand|(?:drew|drawn|hold|holding|topdecked)"
        r"(?: [a-z]+){0,2} level (\d)",
        text,
    )
    if len(held) == 1 and len(levels) == 2 and not onto:
        both = [int(each[1]) for each in levels]
        both.remove(new := int("".join(held[0])))
        return new, both[0]
    told, _, asked = text.rstrip(".?! ").rpartition(".")
    stack = [int(level) for level in re.findall(r"level (\d)", told)]
    if len(held) == 1 and len(stack) == 3 and re.search(_STACKED, told):
        # Of a stack only the top card counts, and that is its highest.
        new = int("".join(held[0]))
        if new in stack and set(re.findall(r"\d", asked)) <= {str(new)}:
            stack.remove(new)
            return new, max(stack)
    return None


def _same_character(typed: str, named: Sequence[Card]) -> bool | None:
    """None where the question leaves it open."""
    if named:
        return named[0].lineage == named[1].lineage
    text = spoken(typed)
    if re.search(
        rf"(?:different|another|not (?:\w+ )?same|\w+nt the same) (?:{_WHO})|unrelated", text
    ):
        return False
    return True if re.search(rf"same (?:{_WHO})|matching", text) else None


def _unlike_names(typed: str) -> list[str]:
    """The names written after the two Levels, if they have no word in common."""
    names = list(dict.fromkeys(_NAME.findall(typed)))
    return names if len(names) == 2 and set(names[0].split()).isdisjoint(names[1].split()) else []


def _henshin(new: int, old: int | None, alike: bool, switches: Switches) -> _Henshin:
    card = _rider(new, "The card", "Rider" if alike else "Other")
    field = {} if old is None else {1: {"card": _rider(old, "the Rider")}}
    state = _board({"you": {"hand": [card], "field": field}}, switches)
    try:
        return _Henshin("", _cited(RULES.step(state, "henshin > @1")[1]))
    except IllegalAction as error:
        cited = dict.fromkeys(rule for reason in error.reasons for rule in reason.rules)
        return _Henshin(" ".join(reason.text for reason in error.reasons), tuple(cited))


def stacking(typed: str, cards: Catalog, switches: Switches) -> Working | None:
    text, named = _with_levels(typed, cards)
    if not (levels := _levels(text)) or re.search(r"\b(?:attack|respon|card says)", text):
        return None
    if re.search(_BEYOND_STACKING, re.split(r"[.!]", text.rstrip(".! "))[-1]):
        return None
    if named and (len(named) != 2 or any(card.says("no-base") for card in named)):
        return None
    (new, old), alike = levels, _same_character(typed, named)
    move = f"Level {new} " + ("into an empty slot" if old is None else f"on a Level {old}")
    move += " of another character" if alike is False else ""
    refusal, rules = _henshin(new, old, alike is not False, switches)
    if refusal:
        return Working(f"A {move}", f"Not allowed. {refusal}", rules)
    verdict = "Allowed:"
    # As with a number left out, the other case is tried too, and the verdict leads with it.
    if alike is None and (otherwise := _henshin(new, old, False, switches)).refusal:
        verdict, rules = (
            "Allowed only if both are the same character. Then",
            (*rules, *otherwise.rules),
        )
        if names := _unlike_names(typed):
            verdict = f"Not allowed, unless {listed(names)} are the same character. If they are,"
    text = f"{verdict} a {move} is a legal Henshin, at the card's cost."
    if "R20" in rules:
        text += " The stack must hold a card of Level 2 or less."
    return Working(f"A {move}", text, tuple(dict.fromkeys(rules)))


def duration(text: str) -> ToldDuration | None:
    text = spoken(text)
    if len(lengths := set(re.findall(r"\b(\d)[ -]rounds?\b", text))) != 1:
        return None
    if re.search(r"\b(?:again|second time|level(?:l?ed)? up|evolv)", text):
        return None
    # Only the sentence that tells of the effect says whose turn it landed in.
    told = next(part for part in re.split(r"[.?!]", text) if re.search(r"\d[ -]round", part))
    turns = re.findall(rf"\b(?:on|in|during) (?:the )?(?:{_OWNER}) (?:own |last )?turn", told)
    asking = told == re.split(r"[.?!]", text.rstrip(".?! "))[-1] and not re.search("when", told)
    own = bool(turns[0][0]) if len(turns) == 1 and not asking else None
    return ToldDuration(int(lengths.pop()), own)
