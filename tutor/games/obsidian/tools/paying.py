"""Works out what a Sacrifice zone pays for in one turn, and what is left of it."""

from __future__ import annotations

import re

from tutor.engine.cards import Catalog
from tutor.engine.switches import Switches
from tutor.engine.wording import listed, plural
from tutor.games.interfaces.questions import Working
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.ruleset import RULES
from tutor.games.stories.trial import Trial, numbers_in, taken, times
from tutor.games.stories.words import spoken

MOST_CARDS = 20
_ZONE = r"(?:(?:sacrifice|sac|mana|resource) (?:zone|pile|area)|zone)"
_CARDS = r"(?:sacrifice cards?|sac cards?|sacrifices?|sacs|resources?|mana|cards?)"
_PATTERNS = (
    r"(?:without|dont) (?:add|plac|put)\w*(?: any| one| another)?|turn \d",
    r"(?:add|plac|put|play)\w*(?: down| in)? (?:an?|one|1|my|another)(?: (?:more|new|third|fourth"
    rf"|fifth|sixth|second)(?: {_CARDS})?(?! esper| event)| {_CARDS})|add(?:s|ed)? (?:one|1"
    r"|another)",
    r"cost(?:s|ing)?[ -]\d+(?:(?:, | and )\d+(?![ -]?(?:cost|drop|sac|card|ready|at|hp)))*"
    r"|\d+[ -](?:cost|drop)",
    r"(?:\d|an?|my|the|its|his|her|one) events?",
    r"(?:\d|an?|my|the|its|his|her|one|espers) ult(?:imate)?s?",
    rf"\d+ (?:{_CARDS} )?(?:of (?:them|which) )?(?:(?:are|is) )?(?:already )?(?:rested|tapped)",
    rf"\d+ (?:ready|untapped|unrested)(?: {_CARDS})?|\d+ {_CARDS} (?:are )?(?:ready|untapped)",
    rf"\d+ (?:cards? )?in (?:my |the )?{_ZONE}|{_ZONE} (?:has|holds|had|is at|of) \d+"
    r"|\d+ (?:sacrifice cards?|sac cards?|sacrifices?|sacs|resources?|mana)",
)
# These ask about more than this turn's paying.
_BEYOND = (
    r"\d|\b(?:plac|put|add|rested|tapped|event|ult|defend|block|attack|next|last turn|effect|lose"
    r"|keep|grave|which|or\b|opponent|his\b|her\b|twice|both of|cheap|discount|s\b)"
)
_TWO_OF = re.compile(r"\b([23]) ((?:cost[ -]\d)|(?:\d[ -](?:cost|drop)))s?\b")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_SPARK = "draw 1"


def paying(text: str, switches: Switches) -> Working | None:
    text = re.sub(r"\b([23]) espers (?:that )?(cost(?:ing)? \d) each", r"\1 \2", spoken(text))
    text = re.sub(rf"\bone(?= (?:ready |rested )?{_CARDS} in)", "1", text)
    text = re.sub(r"\bmy first (?:sacrifice|card)\b", "a card on 0 sacrifices", text)
    text = _TWO_OF.sub(lambda found: " and a ".join([found[2]] * int(found[1])), text)
    (_, placed, priced, events, ultimates, down, up, whole), rest = taken(_PATTERNS, text)
    costs, rested = numbers_in(priced), sum(numbers_in(down))
    spent = {"Event": times(events), "Ultimate": times(ultimates)}
    if not costs:
        # What is sent to the Grave is as much gone on the next turn.
        rest = rest.replace("next turn", "")
    told = numbers_in(up) or [size - rested for size in numbers_in(whole)]
    if len(told) != 1 or (up and whole and not down) or re.search(_BEYOND, rest):
        return None
    counts = (*costs, told[0], rested, *spent.values())
    if not (costs or any(spent.values())) or not all(0 <= n <= MOST_CARDS for n in counts):
        return None
    if len(costs) > len(_ORDINALS):
        return None
    # "Three rested" may be this summon's own payment, told after the event.
    if rested and re.search(r"\bpaid|summoned", rest):
        return None
    return _tried(told[0], rested, times(placed), costs, spent, switches)


def _tried(
    ready: int, rested: int, placed: int, costs: list[int], spent: dict[str, int], under: Switches
) -> Working:
    espers = [f"The {nth} esper" for nth in _ORDINALS[: len(costs)]] if costs[1:] else ["The esper"]
    events: int = spent["Event"]
    body = {"at": 1, "hp": 1, "cost": 0}
    hand = [
        *({**body, "name": name, "cost": cost} for name, cost in zip(espers, costs, strict=False)),
        *[{"name": "The Event", "type": "Event", "effect": _SPARK}] * events,
        *[{**body, "name": "The card"}] * placed,
    ]
    users = range(1, spent["Ultimate"] + 1)
    field = {at: {"card": {**body, "name": "Its user", "ultimate": _SPARK}} for at in users}
    side = {"hand": hand, "field": field, "sacrifices": {"ready": ready, "rested": rested}}
    board = {"phase": "sacrifice" if placed else "summon", "you": side}
    trial = Trial(RULES, Catalog(Card), board, under)
    # Summons come first, since a card that has paid for one can still pay for the others.
    trial.play(*['sacrifice "The card"'] * placed, *(f'summon "{e}"' for e in espers[: len(costs)]))
    trial.play(*['play "The Event"'] * events, *(f"use @{at}" for at in users))

    plays = [f"a cost-{cost} esper" for cost in costs]
    plays += [plural(count, kind) for kind, count in spent.items() if count]
    zone = [plural(ready, "ready sacrifice card")]
    zone += [f"{n} {how}" for n, how in ((rested, "rested"), (placed, "placed this turn")) if n]
    told = ["Not allowed." if trial.refusal else "Allowed."]
    if costs:
        told.append(f"Each point of cost rests one ready card, and the cost comes to {sum(costs)}.")
    if any(spent.values()):
        told.append("Each Event or Ultimate sends one card from the zone to the Grave.")
    if trial.refusal:
        told.append(trial.refusal)
    else:
        if placed:
            told.append("The card placed this turn can pay.")
        mine = trial.state.sides[0]
        left = plural(len(mine.ready) + len(mine.rested), "card")
        told.append(f"That leaves {left} in the zone, with {len(mine.ready) or 'none'} ready.")
    return Working(f"Paying for {listed(plays)} with {listed(zone)}", " ".join(told), trial.rules)
