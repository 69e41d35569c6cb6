"""Makes a clash of a player's account of one attack."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tutor.engine.cards import Catalog
from tutor.engine.errors import DataPath
from tutor.games.interfaces.questions import ToldClash
from tutor.games.renshin.cards import Card
from tutor.games.renshin.state import MOST_FP
from tutor.games.renshin.tools.clash import from_card
from tutor.games.renshin.tools.questions.language import (
    BLOCK_TOGETHER,
    FINISHER,
    LANGUAGE,
    NEW_FORM,
    SKILL,
    TOGETHER,
)
from tutor.games.stories.listener import read_story
from tutor.games.stories.story import NotUnderstood, Story, Told, only, unread, with_changes

Member = dict[str, int | str]

# These bring in something that a clash's numbers do not hold.
_MORE = (
    r"(?<!\d )(?<!last )shields?|maiden|twice|second attack|attacks again|earlier this turn"
    r"|already (?:\w+ )?attacked"
    r"|protect\w*|heal\w*|immediately|special summon\w*|not adjacent|gap between|(?:lane|slot)s? \d"
    r"|freezes|froze|stuns|roots|reduc\w+(?! (?:by|to) \d\d)|doubled?(?!.team| block)|halve\w*"
)
_SUMMED = (
    r"total(?:s|l?ing)?|in all|altogether|between them|\d+ combined"
    r"|combined (?:\d+|(?:attack|speed|damage) (?:of |is |was )?\d+)"
)
_SHARED = (
    "The total was shared evenly among {} attackers. Any other shares give the same verdict, and "
    "it is the same for each Rider that joined."
)
_GETS_THROUGH = (
    r"(?:block|dodge) (?:\w+ )?fail\w*|fail\w* (?:\w+ ){0,2}(?:block|dodge)|too slow"
    r"|g[eo]ts? (?:through|past)|(?:beats?|breaks?|broke) (?:\w+ ){1,2}(?:block|defen[cs]e)"
)
_ASKS_FALL = (
    r"dies?|died|dead|surviv\w+|kill\w*|knock\w*|kod?|defeat\w*|singularity|destroy\w*|alive|falls?"
)
_ASKS_AMOUNT = r"how (?:much|many)|what|who|result|outcome|damage|stamina|lose|take"


def _count(story: Story, attacking: bool) -> int:
    """How many Riders one side has in the clash."""
    keys = ("level", "attack", "speed") if attacking else ("level", "defense")
    told = [sum(len(each.values) for each in story.of(attacking, key)) for key in keys]
    most = max(*told, len({each.card for each in story.of(attacking, "card")}), 1)
    if not attacking:
        together = story.of(False, "helper") or story.says(BLOCK_TOGETHER)
        many = 3 if story.says(r"(?:both|2) (?:\w+ ){0,3}(?:neighbou?rs|allies|helpers)") else 2
        return max(most, many) if together else 1
    if not story.says(TOGETHER) or (most == 1 and story.of(False, "helper")):
        return 1
    counted = re.search(
        r"\b([23]) (?:of (?:\w+ ){0,2})?(?:level \d|riders|attackers|guys|finishers)", story.text
    )
    if counted and not story.of(False, "helper"):
        return max(most, int(counted[1]))
    if most == 1 and story.says(r"both|pair of") and not story.says(_SUMMED):
        return 2
    if story.says(_SUMMED) or most == 1:
        raise NotUnderstood
    return most


def _shared_out(told: list[Told], count: int, text: str) -> list[Told]:
    """One value for each Rider, in the order told. Empty, if it is unclear whose they are."""
    single = [each._replace(values=(value,)) for each in told for value in each.values]
    if len(single) == 1 and count > 1:
        plural = re.match(r"level \d(?:s| riders| guys| attackers)", text[single[0].at :])
        return single * count if single[0].each or plural else []
    if len(single) == 2 and count == 3 and told[-1].each:
        return [*single, single[-1]]
    if len(single) > count:
        raise NotUnderstood
    return single if len(single) == count else []


def _strikes(told: list[Told]) -> Iterator[tuple[str, int]]:
    return (("true_damage" if t.key == "true" else "attack", t.values[0]) for t in told)


def _alone(story: Story, told: list[Told], attacking: bool) -> Member:
    def value(key: str) -> int | None:
        return only([each for each in told if each.key == key])

    keys = ("level", "attack", "defense", "speed", "stamina", "damage", "cost")
    member: Member = {key: found for key in keys if (found := value(key)) is not None}
    if (left := value("left")) is not None:
        member["stamina"] = left
        member.pop("damage", None)
    if (strike := value("strike")) is not None:
        member["attack"] = strike
    if (true := value("true")) is not None:
        if attacking:
            member.pop("attack", None)
        member["true_damage"] = true
    elif story.says("true (?:damage|dmg)") and not any(t.key == "true" for t in story.told):
        raise NotUnderstood
    return member


def _several(story: Story, told: list[Told], count: int, attacking: bool) -> list[Member]:
    members: list[Member] = [{} for _ in range(count)]
    groups = [("level",), ("speed",), ("defense",), ("stamina", "left")]
    for keys in groups:
        chosen = [each for each in told if each.key in keys]
        for member, each in zip(members, _shared_out(chosen, count, story.text), strict=False):
            member[keys[0]] = each.values[0]
    blows = [each for each in told if each.key in ("attack", "strike", "true")]
    if attacking:
        shares = _strikes(_shared_out(blows, count, story.text))
        for member, (key, value) in zip(members, shares, strict=False):
            member[key] = value
        if any(each.key == "true" for each in blows) and not any(
            "true_damage" in m for m in members
        ):
            raise NotUnderstood
    if any(each.key == "damage" for each in told):
        raise NotUnderstood
    return members


def _with_card(member: Member, card: Card, story: Story, attacking: bool) -> Member:
    """The card's numbers too, unless those given show that another card of its name is meant."""
    ways = from_card(card, "attackers" if attacking else "defender")
    skills = [name for name in ways if name and story.says(re.escape(name.lower()))]
    if not skills and attacking and story.says(SKILL):
        wanted = story.says(FINISHER)
        skills = [name for name in ways if name and bool(ways[name]["finisher"]) == wanted]
        if len(skills) != 1:
            return member
    printed = ways[skills[0] if skills else ""]
    keys = ("name", "level", "attack", "true_damage", "defense", "speed", "stamina", "finisher")
    numbers = {key: printed[key] for key in keys if key in printed and printed[key] is not False}
    if any(numbers.get(key, value) != value for key, value in member.items() if key != "stamina"):
        return member
    return {**numbers, **member}


def _side(story: Story, told: list[Told], attacking: bool) -> list[Member]:
    story = story._replace(told=(*told, *(t for t in story.told if t.attacking != attacking)))
    count = _count(story, attacking)
    members = (
        [_alone(story, told, attacking)] if count == 1 else _several(story, told, count, attacking)
    )
    cards = list(dict.fromkeys(each.card for each in told if isinstance(each.card, Card)))
    if cards and (len(cards) != count or not all(card.fights for card in cards)):
        raise NotUnderstood
    for at, card in enumerate(cards):
        members[at] = _with_card(members[at], card, story, attacking)
    return members


def _as_a_total(story: Story) -> list[Member]:
    """A combination whose sums are given. To a Block or a Dodge it is one attacker."""
    if not (story.says(_SUMMED) and story.says(TOGETHER)):
        return []
    attack, speed, levels = (
        [value for each in story.of(True, *keys) for value in each.values]
        for keys in (("attack", "strike"), ("speed",), ("level",))
    )
    unclear = story.of(True, "true", "finisher", "card", "stamina", "left") or any(
        each.each for each in story.of(True, "attack", "strike", "speed")
    )
    if unclear or story.says("true") or attack[1:] or speed[1:] or not (attack or speed):
        return []
    sums = {key: told[0] for key, told in (("attack", attack), ("speed", speed)) if told}
    riders = 3 if levels[2:] or story.says(r"3 (?:of|riders|attackers|guys|level)|all 3") else 2
    if len(levels) == 1 and story.says(r"level \ds|(?:both|all) (?:are )?level"):
        levels *= riders
    # The Level is the highest of all, so one attacker's Level does not give it.
    known = len(levels) >= riders or story.says(r"highest|top level|(?:as|is) an? level|at level")
    if "counter" not in story.responses:
        highest = {"level": max(levels)} if levels and known else {}
        return [{"name": "The combination", **highest, **sums}]
    # A Counter may hurt each attacker, so each needs a share. Only the sums are compared.
    members: list[Member] = [
        {key: total // riders + (at < total % riders) for key, total in sums.items()}
        for at in range(riders)
    ]
    for member, level in zip(members, levels, strict=False):
        member["level"] = level
    return members


def _mark_finishers(story: Story, attackers: list[Member]) -> None:
    marks = story.of(True, "finisher")
    if story.of(False, "finisher") and "counter" not in story.responses:
        # "Can I dodge the Finisher?" speaks of the attack, whoever is the subject.
        marks = marks or story.of(False, "finisher")
    if not marks or any("finisher" in each for each in attackers):
        return
    if story.says(r"includ\w+|(?:after|with|counting) the (?:\w+ )?(?:bonus|boost|buff)|in total"):
        # The engine adds the bonus itself, so a Speed that has it already is given as it is.
        counted_in = r"speed(?: \w+){0,2},? (?:including|after|counting) the (?:\w+ )?bonus"
        if attackers[1:] or not story.says(counted_in):
            raise NotUnderstood
        return
    everyone = story.says(r"finishers|ults|ultimates") or marks[0].each
    if len(attackers) > 2 and story.says("finishers") and not story.says("all"):
        raise NotUnderstood
    if len(marks) > 1 and attackers[1:] and not everyone:
        raise NotUnderstood
    # The bonus goes into one sum of Speeds, so the Rider named last before it will do.
    levels = [each.at for each in story.of(True, "level")]
    at = min(max(sum(level < marks[0].at for level in levels) - 1, 0), len(attackers) - 1)
    for member in attackers if everyone else [attackers[at]]:
        member["finisher"] = True


def _changed(story: Story) -> Story:
    """A Finisher's bonus is the engine's to add, and a skill's damage takes no bonus to Attack."""
    told = list(story.told)
    if story.says(FINISHER):
        told = [each for each in told if (each.key, each.values) != ("speed-bonus", (30,))]
    if story.says(SKILL) and any(each.key == "attack-bonus" for each in told):
        raise NotUnderstood
    return with_changes(story._replace(told=tuple(told)))


def _new_form(story: Story, told: list[Told]) -> tuple[list[Told], list[Told]]:
    """The defender's numbers, parted into the old form's and the new one's."""
    if "change-form" not in story.responses:
        return told, []
    cue = re.search(rf"(?:{NEW_FORM})(?: \w+){{0,3}}? (?:into|to)\b|new form", story.text)
    levels = [each.at for each in told if each.key in ("level", "card")]
    starts = [*([cue.start()] if cue else []), *levels[1:2]]
    if story.says(r"in (?:my |his |her )?hand|holding") and not levels[1:] and levels and not cue:
        raise NotUnderstood
    start = min(starts, default=len(story.text))
    later = [each for each in told if each.at >= start and each.key != "fp"]
    return [each for each in told if each not in later], later


def _ranges(
    story: Story, clash: dict[str, object], form: Member | None
) -> Iterator[tuple[DataPath, tuple[int, int]]]:
    defender = clash["defender"]
    assert isinstance(defender, dict)
    if levels := story.says("highest|top level") and story.of(True, "level"):
        yield from ((("attackers", at, "level"), (0, max(levels[0].values))) for at in (1, 2))
    if form is not None:
        # Whoever asks is holding a form that they could otherwise play.
        level = int(form.get("level") or defender.get("level") or 1)
        yield ("defender", "level"), (0, max(level - 1, 0))
        yield ("new_form", "level"), (level + 1, level + 2)
        yield ("new_form", "stamina"), (int(defender.get("damage", 0)) + 1, 99)
        if "fierce_points" not in clash:
            yield ("new_form", "cost"), (0, MOST_FP - 1)
    elif story.says(_GETS_THROUGH) and not any(t.key in ("attack", "speed") for t in story.told):
        for key, guard in (("attack", "defense"), ("speed", "speed")):
            yield ("attackers", 0, key), (9998, 9999)
            yield ("defender", guard), (0, 1)


def _responses(story: Story, defender: Member, helped: bool) -> tuple[str, ...]:
    names = {
        "block": "combination-block" if helped else "block",
        "counter": "skill-counter" if "true_damage" in defender else "counter",
    }
    told = story.responses or (
        ("block",) if helped or story.says(f"{_GETS_THROUGH}|blocker") else ()
    )
    return tuple(sorted((names.get(key, key) for key in told), key=lambda k: k != "change-form"))


def _spare(story: Story) -> frozenset[str]:
    question = re.split(r"[.!]", story.text.rstrip(".! "))[-1]
    if re.search(rf"\b(?:{_ASKS_FALL})\b", question):
        return frozenset()
    levels = any(each.key == "level" for each in story.told)
    amount = re.search(r"\bhow (?:much|many)\b", question) or (
        levels and re.search(rf"\b(?:{_ASKS_AMOUNT})\b", question)
    )
    return frozenset({"stamina"} if amount else {"stamina", "level"})


def _read(story: Story) -> ToldClash:
    told_of, story = story, _changed(story)
    theirs, mine = ([t for t in story.told if t.attacking == side] for side in (True, False))
    mine, later = _new_form(story, mine)
    total = _as_a_total(story)
    attackers = total or _side(story, theirs, True)
    defender, *helpers = _side(story, mine, False)
    _mark_finishers(story, attackers)
    statuses = {each.key for each in story.told if each.key in ("rooted", "stunned")}
    if statuses and (story.of(True, *statuses) or helpers or len(statuses) > 1):
        raise NotUnderstood
    defender |= {"status": statuses.pop()} if statuses else {}
    first = min((each.at for each in mine if each.values), default=0)
    if helpers and any(each.at < first for each in story.of(False, "helper")):
        raise NotUnderstood
    clash: dict[str, object] = {"attackers": attackers, "defender": defender}
    clash |= {"helpers": helpers} if helpers else {}
    form = None
    if "change-form" in story.responses:
        clash["new_form"] = form = _side(story._replace(text=""), later, False)[0]
    if reserve := story.of(False, "fp"):
        clash["fierce_points"] = only(reserve) or 0
    ranges = dict(_ranges(story, clash, form))
    compared = {"attack", "true_damage", "defense", "speed"}
    if not any(compared & set(each) for each in (*attackers, defender)) and (
        form is not None or not ranges or "level" not in defender or "level" not in attackers[0]
    ):
        raise NotUnderstood
    if not (defender and attackers[0]) and (attackers[1:] or helpers or not story.responses):
        raise NotUnderstood
    # An attacker's Defense was likely meant for a Rider that Blocks, if one of those lacks it.
    astray = any("defense" in each for each in attackers)
    lacking = bool(attackers[1:]) or any("defense" not in each for each in (defender, *helpers))
    if astray and lacking and not {"dodge", "counter"} & set(story.responses):
        raise NotUnderstood
    if "attack" in defender and "defense" in attackers[0] and "attack" not in attackers[0]:
        raise NotUnderstood
    cards = (each.card for each in story.told if each.card and "passive" in each.card.definition)
    responses = _responses(story, defender, bool(helpers))
    if form is not None and not compared & set(form):
        responses = responses[:1]
    assumed = (_SHARED.format(len(total)),) if total[1:] else ()
    return ToldClash(clash, responses, _spare(story), ranges, unread(told_of, cards), assumed)


def clash(text: str, cards: Catalog) -> ToldClash | None:
    try:
        story = read_story(text, LANGUAGE, cards)
        return None if story.says(_MORE) else _read(story)
    except NotUnderstood:
        return None
