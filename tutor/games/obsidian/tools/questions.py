"""Reads the numbers of one attack on a gate, or of some summons, out of a question."""

from __future__ import annotations

from tutor.engine.cards import Catalog
from tutor.engine.switches import Switches
from tutor.games.interfaces.questions import ToldClash, ToldDuration, Working
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.tools.paying import paying
from tutor.games.stories.language import Language
from tutor.games.stories.listener import read_story
from tutor.games.stories.story import NotUnderstood, Story, only, unread, with_changes

_DECLINES = (
    r"declin\w+|(?:dont|doesnt|didnt|not to|not|cant|cannot|wont) (?:want to |bother to )?"
    r"(?:defend|block)\w*|lets? (?:it|the attack|that|him|her) (?:go|through|hit|in)|"
    r"lets?(?= (?:\w+ ){1,5}through)|undefended"
    r"|unblocked|(?:keep|keeps|kept|save|saves|hold on to|hang on to) (?:it|him|her)|no defen[cs]e"
    r"|takes? (?:the hit|it)|nothing to (?:defend|block) with|pass(?:es|ed)?|cho+se not"
    r"|nobody (?:defends|blocks)|no (?:espers?"
    r"|defenders?|blockers?) in \w+"
)
LANGUAGE = Language(
    stats={"at": r"at|atk|attack|power", "hp": r"hp|health|toughness|life|hit points?"},
    phrases=(
        ("both", r"(?P<n>\d+ ?/ ?\d+)"),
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
        r"|puts? down|stops?",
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
    r"|[23] (?:espers|attackers|defenders|blockers)|\d+ \w+ each|each (?:with|has)|\d off"
    r"|(?:knock|take|shave)s? off"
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
    return {**name, **given}


def clash(text: str, cards: Catalog) -> ToldClash | None:
    try:
        story = read_story(text, LANGUAGE, cards)
        attacker, defender = (_esper(with_changes(story), side) for side in (True, False))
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
    return paying(text, switches)
