"""Puts what a player typed into the plain form that the readers of numbers expect."""

from __future__ import annotations

import re

from tutor.engine.cards import Card, Catalog
from tutor.engine.names import fold

_PEOPLE = (
    r"(?:opponent|opp|enemy|friend|mate|buddy|brother|sister|son|daughter|dad|mum|mom|cousin|wife"
    r"|husband|partner|roommate|nephew|niece|kid)s?"
)
MINE = rf"i|im|ive|id|my(?! {_PEOPLE}\b)|mines?|we|our"
THEIRS = rf"he|hes|she|shes|his|hers?|they|theirs?|(?:my |the )?{_PEOPLE}"
_NO_NAMES = rf"{MINE}|{THEIRS}|it|that|what|who|there|one|\w+body|\w+er|attack|level|kaijin|let"

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: at for at, word in enumerate(f"{_UNITS} {_TEENS}".split())} | {
    word: 20 + 10 * at for at, word in enumerate(_TENS.split())
}
# "One" is a number only beside a word like these. Elsewhere it is "one that has 4 HP".
_ONE = re.compile(
    r"(?<=level )one\b|\bone(?= (?:level|stam|health|hp|attack|true|damage|fp|fierce|point|round))"
)


def spoken(text: str) -> str:
    """Lower case, with numbers in digits and one way to write a Level."""
    text = fold(text).replace("attack's", "attacker").replace("'", "").replace("—", ", ")
    text = re.sub(r"[()\[\]\"“”*]", " ", text)
    text = re.sub(r"\b(?:level|lvl|lv|l)[ .-]*(?=\d)|\b(?:level|lvl|lv)[ -]+", "level ", text)
    text = re.sub(r"\b(?:a|one) hundred\b", "100", _ONE.sub("1", text))
    words = "|".join(word for word in _NUMBERS if word != "one")
    text = re.sub(rf"\b({words})(?:e?(s))?\b", lambda m: f"{_NUMBERS[m[1]]}{m[2] or ''}", text)
    text = re.sub(r"\b([2-9])0[ -]([1-9])\b(?! ?(?:stam|hp|health|true))", r"\1\2", text)
    text = re.sub(r"(?<=\d)(?=[a-rt-z]|s[a-z])|(?<=[a-z])(?=\d)", " ", text)
    return re.sub(r" +(?=[,.?!;])", "", " ".join(text.split()))


def cards_marked(text: str, catalog: Catalog) -> tuple[str, list[Card]]:
    """The text with `card_N` for each name that only one card with numbers has, and those cards."""
    text = text.replace("_", " ")
    folded, named = fold(text), dict[str, list[Card]]()
    for card in catalog:
        if card.folded in folded:
            named.setdefault(card.folded, []).append(card)
    cards: list[Card] = []

    def mark(found: re.Match[str]) -> str:
        alike = named.get(fold(found[1]), [])
        before = re.search(r"\w\W+([A-Z][a-z]+) $", found.string[: found.start()])
        # "Kite Emperor" and "Iron Kite" are not Kite.
        longer = re.match(r" [A-Z][a-z]", found.string[found.end() :]) or (
            before and before[1] not in ("My", "His", "Her", "The", "Can", "Does", "If", "Level")
        )
        if len(alike) != 1 or longer:
            return found[0]
        cards.append(alike[0])
        return f"card_{len(cards) - 1}"

    if not named:
        return text, cards
    names = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    return re.sub(rf"(?i)\b({names})(?:['’]s)?\b", mark, text), cards


def people_marked(text: str) -> str:
    """The text with `person_N` for each player who is called by name."""
    found = re.findall(
        r"\b([A-Z][a-z]+)(?:['’]s| (?:attacks|blocks|dodges|counters|defends))", text
    )
    for at, name in enumerate(dict.fromkeys(found)):
        owned = re.search(rf"(?i:\b(?:my|his|her|their|the|an?) )(?:[A-Z0-9]\w* )*{name}\b", text)
        if not owned and not re.fullmatch(_NO_NAMES, name.lower()):
            text = re.sub(rf"\b{name}(?:['’]s)?\b", f"person_{at}", text)
    return text
