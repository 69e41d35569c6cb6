"""Works out what some Fierce Points pay for, and what each hand draws at the end of a turn."""

from __future__ import annotations

import re

from tutor.engine.cards import Catalog
from tutor.engine.switches import Switches
from tutor.engine.wording import listed, plural
from tutor.games.interfaces.questions import Working
from tutor.games.renshin.state import MOST_FP
from tutor.games.renshin.tools.questions.language import FP
from tutor.games.renshin.tools.questions.turn import OWNER, rider, trial_on
from tutor.games.stories.trial import numbers_in, taken, times
from tutor.games.stories.words import spoken

# So many Riders fit on the smallest field that a switch allows.
MOST_RIDERS = 3
_ATTACKS = r"(?:normal |basic |regular )?attacks?"
_SPENDING = (
    r"turn \d|level \d+s?|(?:start (?:\w+ )?)?attack phase",
    rf"cost(?:s|ing)?[ -]\d+(?: {FP})?(?:(?:, | and )\d+(?![ -](?:cost|{FP}|normal|rider|attack)))*"
    rf"|\d+[ -](?:cost|drop)|need \d+(?: {FP})?(?= (?:for|to) (?:an? )?(?:summon|henshin))",
    rf"\d+ {FP}",
    rf"\d (?:of my )?(?:riders|guys)(?: [a-z]+){{0,3}} (?:combin|combo|team)\w*(?: {_ATTACKS})?"
    rf"|(?:combin|combo)\w*(?: [a-z]+){{0,3}} \d (?:riders|guys|{_ATTACKS})",
    r"(?:\d |an? )?shield attacks?|(?:break|attack|hit) (?:an?|\d) shields?",
    rf"(?:(?:normal )?attack with \d(?: riders| guys)?|(?:\d |an? )?{_ATTACKS}(?: once)?)",
    r"(?:sacrific\w+|sac|scrap|give up|send)(?: \d)?",
)
# These bring in another turn, or a cost that only a card can give.
_BEYOND = (
    r"\d|\b(?:dodg|counter|block|skill|abilit|finisher|utilit|draw|gain|income|next|first|start"
    r"|differen|up\b|top\b|stack|evolv|combin|shield|or\b|opponent|he\b|she\b|same|all\b|each|both"
    r"|twice|again|stun|fr[oe]+z|root|paraly|maiden|captur|already|guard)"
)
_HANDS = re.compile(rf"\b(?:{OWNER}|(?P<held>\d+|no cards|none|empty))\b")


def spending(text: str, cards: Catalog, switches: Switches) -> Working | None:
    found, rest = taken(_SPENDING, text := spoken(text))
    _, priced, held, joined, raids, strikes, given_up = found
    costs, reserve = numbers_in(priced), numbers_in(held)
    together, alone, freed = map(times, (joined, strikes, given_up))
    shields: int = times(raids)
    attackers = together + shields + alone
    if len(reserve) != 1 or re.search(_BEYOND, rest) or re.search(r"level [03-9]", text):
        return None
    if not (costs or attackers) or max(attackers, len(costs), freed) > MOST_RIDERS:
        return None
    if max(*reserve, *costs, 0) > MOST_FP or together == 1 or (freed and not costs):
        return None
    hand = [rider(1, f"The cost-{cost} Rider") | {"cost": cost} for cost in costs]
    # Each kind of play gets a board of its own, so that only the points can run short.
    stages = [
        (freed, [], [f"sacrifice @{lane + 1}" for lane in range(freed)]),
        (0, hand, [f'henshin "{card["name"]}" > @{at}' for at, card in enumerate(hand, 1)]),
        *[(1, [], ["next", "attack @1 > @2", "block"])] * (alone + together),
        *[(1, [], ["next", "break shield@1 with @1"])] * shields,
    ]
    fp, refusal, rules = reserve[0], "", ["R31"] if together else []
    for riders, in_hand, moves in stages:
        field = {lane + 1: {"card": rider(1)} for lane in range(riders)}
        board = {"phase": "jingle", "you": {"fp": fp, "field": field, "hand": in_hand}}
        trial = trial_on({**board, "opponent": {"field": {2: {"card": rider(1)}}}}, switches)
        trial.play(*moves)
        fp, rules = trial.state.sides[0].fp, [*rules, *filter(_is_a_price, trial.rules)]
        if refusal := trial.refusal:
            break
    plays = [f"a cost-{cost} Henshin" for cost in costs]
    kinds = (
        ("Normal Attack", alone),
        ("combined Normal Attack", together),
        ("Shield attack", shields),
    )
    plays += [plural(count, kind) for kind, count in kinds if count]
    total, at_hand = sum(costs) + attackers, reserve[0] + freed
    if refusal and total <= at_hand:
        return None
    told = ["Not enough." if refusal else "Enough."]
    told += ["Each Rider may attack once, and pays 1 for it."] if attackers else []
    told += [f"Giving up {plural(freed, 'Rider')} adds {freed}."] if freed else []
    left = f"and you have {at_hand}" if refusal else f"which leaves {fp}"
    told.append(f"It comes to {total}, {left}.")
    question = f"Paying for {listed(plays)} with {plural(reserve[0], 'Fierce Point')}"
    return Working(question, " ".join(told), tuple(dict.fromkeys(rules)))


def _is_a_price(rule: str) -> bool:
    return rule in ("RS-7.1", "RS-7.3", "RS-8.2", "RS-8.5")


def refill(text: str, cards: Catalog, switches: Switches) -> Working | None:
    text = re.sub(r"\b(?:up |back )?to 5\b", "", spoken(text))
    if not re.search(r"\bend", text) or re.search(r"deck|shield|level|discard|draw phase", text):
        return None
    hands, mine = dict[bool, int](), True
    for found in _HANDS.finditer(text):
        if not found["held"]:
            mine = bool(found["mine"])
        elif mine in hands or (len(found["held"]) > 2 and found["held"].isdigit()):
            return None
        else:
            hands[mine] = int(found["held"]) if found["held"].isdigit() else 0
    if not hands or re.search(r"\bdraws? \d", text):
        return None
    sides = {key: {"hand": hands.get(own, 5)} for key, own in (("you", True), ("opponent", False))}
    trial = trial_on({"phase": "attack", **sides}, switches)
    trial.play("end")
    refills = [event for event in trial.events if event.kind == "refilled"]
    drawn = {event.facts["player"] == 0: event.facts["count"] for event in refills}
    who = {True: "you", False: "they"}
    told = listed([f"{who[own]} draw {drawn.get(own, 'none')}" for own in hands])
    held = listed([f"{who[own]} hold {count}" for own, count in hands.items()])
    reason = "In the End Phase each player draws up to 5 cards, and keeps any more than that."
    rules = tuple(dict.fromkeys(["RS-11.1", *(rule for each in refills for rule in each.rules)]))
    return Working(f"The End Phase, when {held}", f"{told.capitalize()}. {reason}", rules)
