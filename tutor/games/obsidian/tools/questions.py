"""Reads the numbers of one attack on a gate, or of some summons, out of a question."""

from __future__ import annotations

import re

from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.engine.errors import IllegalAction
from tutor.engine.switches import Switches
from tutor.engine.wording import listed, plural
from tutor.games.interfaces.questions import ToldClash, ToldDuration, Working
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.ruleset import RULES
from tutor.games.stories.language import Language
from tutor.games.stories.listener import read_story
from tutor.games.stories.story import NotUnderstood, Story, only, unread
from tutor.games.stories.words import spoken

_DECLINES = (
    r"declin\w+|(?:dont|doesnt|didnt|not to|not|cant|cannot|wont) (?:want to |bother to )?"
    r"(?:defend|block)\w*|lets? (?:it|the attack|that|him|her) (?:go|through|hit|in)|undefended"
    r"|unblocked|(?:keep|keeps|kept|save|saves|hold on to|hang on to) (?:it|him|her)|no defen[cs]e"
    r"|takes? the hit|nobody (?:defends|blocks)|no (?:espers?|defenders?|blockers?) in \w+"
)
LANGUAGE = Language(
    stats={"at": r"at|atk|attack|power", "hp": r"hp|health|toughness|life|hit points?"},
    phrases=(
        ("both", r"(?P<n>\d+ ?/ ?\d+)"),
        ("at-bonus", r"(?:\+ ?|plus |(?:an? )?extra )(?P<n>\d+) (?:at|atk|attack)"),
        ("hp-bonus", r"(?:\+ ?|plus |(?:an? )?extra )(?P<n>\d+) (?:hp|health)"),
        ("cost", r"costs?[ -](?P<n>\d+)|costing \d+"),
        ("cost", r"(?P<n>\d+)[ -](?:cost|drop)"),
        (
            "",
            r"the (?:extra|spare|excess|leftover|remaining|other) \d+(?: damage)?(?! (?:at|hp|h))",
        ),
        ("", r"(?:turn|gate) \d+|\d+ (?:\w+ )?(?:gates?|sacrifices?|cards?|resources?|damage)"),
    ),
    responses={
        "decline": _DECLINES,
        "defend": r"(?:chump )?(?:defend|block)(?:s|ed|ing)?|drop(?:s|ped)?|thr[oe]ws?|chumps?"
        r"|puts? down",
    },
    strikes_with="at",
    responds_with={"defend": "hp"},
    blows=frozenset(),
    defences=frozenset(),
    least=0,
)
# These make it more than one plain battle.
_MORE = (
    r"together|combined?|twice|again|second (?:attack|esper)|another|last turn|earlier|both of"
    r"|(?:block|defend)\w*[^.?]* (?:on|from) (?:the|my|his|her) (?:battlefield|field|board)"
    r"|[23] (?:espers|attackers|defenders|blockers)|each|off|reduc\w+"
)
_COST = r"\b(?:an?|my) (?:cost[ -](\d)|(\d)[ -](?:cost|drop))\b"
_READY = r"\b(\d) (?:ready|untapped) (?:sacrifices?|cards?|resources?)\b"
# These change what there is to pay with, or ask about more than the paying.
_BEYOND_PAYING = (
    r"\d|\b(?:plac|put|add|another|more|already|rested|tapped|event|ult|defend|block|attack|next"
    r"|effect|lose|keep|grave|how|what|which|or\b)"
)


def _esper(story: Story, attacking: bool) -> dict[str, object]:
    pairs = {told.values for told in story.of(attacking, "both")}
    cards = {told.card for told in story.of(attacking, "card") if isinstance(told.card, Card)}
    espers = [card for card in cards if card.type == ESPER]
    if len(pairs) > 1 or len(espers) > 1 or len(espers) < len(cards):
        raise NotUnderstood
    given = dict(zip(("at", "hp"), pairs.pop(), strict=True)) if pairs else {}
    for key in ("at", "hp", "cost"):
        value = only(story.of(attacking, key))
        if value is not None and given.setdefault(key, value) != value:
            raise NotUnderstood
    name = {}
    if espers and all(espers[0].definition.get(key) == given[key] for key in given):
        card = espers[0]
        given, name = {"at": card.at, "hp": card.hp, "cost": card.cost}, {"name": card.name}
    # Only these two are compared, so a bonus to either is theirs whoever is said to play it.
    key = "at" if attacking else "hp"
    if bonuses := [told for told in story.told if told.key == f"{key}-bonus"]:
        if key not in given or bonuses[1:] or story.says(r"to \d+|total|including|after|now"):
            raise NotUnderstood
        given[key] += bonuses[0].values[0]
    return {**name, **given}


def clash(text: str, cards: Catalog) -> ToldClash | None:
    try:
        story = read_story(text, LANGUAGE, cards)
        attacker, defender = _esper(story, True), _esper(story, False)
    except NotUnderstood:
        return None
    responses = story.responses or ("defend",)
    if ("at" not in attacker and "hp" not in defender) or story.says(_MORE):
        return None
    # A number that is lacking may have been taken for the other esper's.
    astray = "hp" in attacker.keys() - defender.keys() or "at" in defender.keys() - attacker.keys()
    if astray and responses != ("decline",):
        return None
    if not (story.responses or story.says("defender|blocker") or (attacker and defender)):
        return None
    doubts = unread(story, (told.card for told in story.told if told.card and told.card.skills))
    return ToldClash({"attacker": attacker, "defender": defender}, responses, doubts=doubts)


def duration(text: str) -> ToldDuration | None:
    return None


def work(subject: str, text: str, cards: Catalog, switches: Switches) -> Working | None:
    """Whether so many ready sacrifice cards pay for these summons, all in one turn."""
    text = spoken(text)
    costs, ready = [int("".join(c)) for c in re.findall(_COST, text)], re.findall(_READY, text)
    rest = re.sub(f"{_COST}|{_READY}", "", text)
    if not costs or len(ready) != 1 or re.search(_BEYOND_PAYING, rest):
        return None
    hand = [{"name": f"Esper {n}", "at": 1, "hp": 1, "cost": c} for n, c in enumerate(costs, 1)]
    board = {"phase": "summon", "you": {"hand": hand, "sacrifices": int(ready[0])}}
    state, rules = RULES.read_board(Doc(board), Catalog(Card), switches), list[str]()
    espers = listed([f"a cost-{cost} esper" for cost in costs])
    question = f"Summoning {espers} with {plural(int(ready[0]), 'ready sacrifice card')}"
    total = f"Each point of cost rests one ready card, and the cost comes to {sum(costs)}."
    try:
        for card in hand:
            state, events = RULES.step(state, f'summon "{card["name"]}"')
            rules += [rule for event in events for rule in event.rules]
    except IllegalAction as error:
        why = " ".join(reason.text for reason in error.reasons)
        rules = [*(rule for reason in error.reasons for rule in reason.rules), *rules]
        return Working(question, f"Not allowed. {total} {why}", tuple(dict.fromkeys(rules)))
    return Working(question, f"Allowed. {total}", tuple(dict.fromkeys(rules)))
