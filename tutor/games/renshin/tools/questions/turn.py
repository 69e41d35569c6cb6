"""Works out a question on Fierce Point income, on stacking, or on when an effect ends."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from tutor.engine.cards import Catalog
from tutor.engine.switches import Switches
from tutor.engine.wording import listed, plural
from tutor.games.interfaces.questions import ToldDuration, Working
from tutor.games.renshin.cards import Card
from tutor.games.renshin.field import slots
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.state import MOST_FP, State
from tutor.games.renshin.tools.questions.language import FP
from tutor.games.stories.trial import Trial
from tutor.games.stories.words import MINE, THEIRS, cards_marked, spoken

OWNER = rf"(?P<mine>{MINE})|(?P<theirs>{THEIRS})"
_RIDERS = r"riders?|guys?|fighters?|kaijins?|units?|dudes?"
_INCOME = re.compile(
    rf"\b(?:{OWNER}"
    r"|stack (?:of"
    r"|with) (?P<stack>(?:an? )?levels? \d(?:(?:,|, and| and| on| under)? (?:an? )?(?:level )?\d)+)"
    rf"|(?P<above>\d) (?:{_RIDERS}) (?:\w+ ){{0,2}}level (?P<least>[1-9]) or (?:higher|above"
    r"|more|up)"
    r"|(?P<covered>(?:(?:stacked |sitting )?on(?: top of)?|over) (?:an?|my|his|her|its) level \d"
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
_ALONE = (
    r"\b(?:empty|open|vacant) (?:slot|spot|lane|space|field|board)|nothing (?:under|beneath)"
    r"|without a base|(?:on its own|by itself)"
)
_ON_IT = (
    r"(?<!with a )level (\d)(?: (?!it\b|can\b|could\b|has\b|with\b)[a-z]+){0,6}? "
    rf"(?:on top(?! of (?:an?|my|the))|(?:{_ONTO}) (?:it|him|her|that))\b"
)
_STACKED = r"level \d(?: [a-z]+){0,2} (?:on top(?! of)|under|on (?:top of )?an? level)"


def rider(level: int, name: str = "", character: str = "Rider") -> dict[str, object]:
    numbers = {"attack": 10, "defense": 10, "speed": 10, "stamina": 1, "cost": 0}
    return {"name": name or f"Level {level}", "character": character, "level": level, **numbers}


def trial_on(board: Mapping[str, object], switches: Switches) -> Trial[State]:
    return Trial(RULES, Catalog(Card), board, switches)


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
    if re.search(r"\b(?:sacrific|sac\b|spen[dt]|pa(?:y|id)|summon|passive|effect)", text):
        return None
    if re.search(r"\b(?:break|afford|cost|can \w+ attack)", text):
        return None
    if not re.search(rf"\b(?:{FP}|fierce|income|gain|draw phase)\b", text):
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
        elif found["stack"]:
            fields.setdefault(mine, []).append(max(map(int, re.findall(r"\d", found["stack"]))))
        elif found["above"]:
            fields.setdefault(mine, []).extend([int(found["least"])] * int(found["above"]))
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
    asked = re.findall(rf"\b(?:do|does|did|should|will|would) (?:{OWNER})\b", question)
    mine = bool(asked[-1][0]) if asked else True in fields
    levels, reserve = fields.get(mine), reserves.get(mine)
    if levels is None or len(levels) > slots(switches) or (reserve or 0) > MOST_FP:
        return None
    # A stack that was not read as one would count each of its cards.
    if re.search(r"\b(?:stack|tower|top|under|level\w* up|evolv|or higher)", _INCOME.sub("", text)):
        return None
    if counts.get(mine, len(levels)) != len(levels) or any(card.skills for card in named):
        return None
    field = {lane: {"card": rider(level)} for lane, level in enumerate(levels, 1)}
    board = {"turn": "opponent", "phase": "attack", "you": {"fp": reserve or 0, "field": field}}
    trial = trial_on(board, switches)
    trial.play("end")
    fp = trial.state.sides[0].fp
    rules = tuple(rule for e in trial.events if "RS-6.2" in e.rules for rule in e.rules)
    earners = sum(level > 0 for level in levels)
    who, whose = ("You", "your") if mine else ("They", "their")
    gain = f"gain {plural(fp - (reserve or 0), 'Fierce Point')}"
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
    played = re.search(_ON_IT, text)
    if played and levels[1:] and played.start() == levels[-1].start() and not pairs:
        others = named - {int(played[1])} or named
        if len(others) == 1 and not re.search(_STACKED, text[: played.start()]):
            return int(played[1]), others.pop()
    empty = re.search(_ALONE, text)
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
    names = list(dict.fromkeys(_NAME.findall(typed) or re.findall(r"the (\w+) character", typed)))
    names = [name for name in names if name not in ("same", "right", "other")]
    return names if len(names) == 2 and set(names[0].split()).isdisjoint(names[1].split()) else []


def _henshin(new: int, old: int | None, alike: bool, switches: Switches) -> Trial[State]:
    card = rider(new, "The card", "Rider" if alike else "Other")
    field = {} if old is None else {1: {"card": rider(old, "the Rider")}}
    trial = trial_on({"you": {"hand": [card], "field": field}}, switches)
    trial.play("henshin > @1")
    return trial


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
    trial = _henshin(new, old, alike is not False, switches)
    if trial.refusal:
        return Working(f"A {move}", f"Not allowed. {trial.refusal}", trial.rules)
    rules = trial.rules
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
    turns = re.findall(
        rf"\b(?:on|in|during) (?:the )?(?:{OWNER}) (?:own |last )?(?:turn|attack phase|jingle)",
        told,
    )
    if not turns and re.search(rf"\bduring (?:{THEIRS}) attack", told):
        turns = [("", "theirs")]
    asking = told == re.split(r"[.?!]", text.rstrip(".?! "))[-1] and not re.search("when", told)
    own = bool(turns[0][0]) if len(turns) == 1 and not asking else None
    return ToldDuration(int(lengths.pop()), own)
