"""Decks of random cards, whose text is drawn from the menus of the whole vocabulary."""

import random
from functools import lru_cache

from tutor.engine.cards import Deck
from tutor.engine.effects.menus import menus_of
from tutor.engine.effects.parser import read_cell
from tutor.engine.fields import Kind

# The columns that each type of card fills.
COLUMNS = {
    **dict.fromkeys(("Rider", "Pseudo-Rider", "Kaijin"), ("passive", "ability", "finisher")),
    "Utility": ("text",),
    "Maiden": ("passive", "ability"),
    "Reality": ("passive", "ability"),
    "Esper": ("effect", "ultimate"),
    "Event": ("effect",),
    "Gate": ("effect",),
}
_HEADERS = {"trigger": 0.4, "cost": 0.25, "timing": 0.2, "condition": 0.2}


def random_phrase(rng, menu):
    values = {}
    for key, slot in menu.slots.items():
        if not slot.optional or rng.random() < 0.2:
            # The first options are the commonest on real cards, and the likeliest to apply.
            values[key] = rng.choice(slot.options[: rng.choice((4, 12, None))])
    if menu.op == "deal":
        values[next(key for key, slot in menu.slots.items() if slot.is_number)] = "40"
    return menu.filled(values)


def random_line(rng, vocabulary, column, card_type):
    """An effect that the column accepts."""
    steps = menus_of(vocabulary, "step")
    strikes = [menu for menu in steps if menu.op in ("deal", "true-damage")]
    while True:
        menus = [rng.choice(steps) for _ in range(rng.choice((1, 1, 2, 3)))]
        if strikes and rng.random() < 0.4:
            menus[0] = rng.choice(strikes)
        headers = [
            random_phrase(rng, rng.choice(menus_of(vocabulary, role)))
            for role, chance in _HEADERS.items()
            if rng.random() < chance
        ]
        body = "; ".join(random_phrase(rng, menu) for menu in menus)
        line = f"{', '.join(headers)}: {body}" if headers else body
        if read_cell(vocabulary, line, column, card_type)[0].automated:
            return line


@lru_cache(maxsize=4)
def invented_decks(game, seed):
    """The starter decks, with new text on every card."""
    rng, vocabulary = random.Random(seed), game.card_class.VOCABULARY
    texts = {field.key: "" for field in game.card_class.FIELDS if field.kind is Kind.EFFECTS}

    def rewritten(card):
        lines = {key: random_line(rng, vocabulary, key, card.type) for key in COLUMNS[card.type]}
        return game.card_class.make({**card.definition, **texts, **lines, "number": ""})

    decks = game.starter_decks[:2]
    new = {card: rewritten(card) for card in dict.fromkeys(c for d in decks for c in d.cards)}
    return [Deck(deck.name, tuple(new[card] for card in deck.cards)) for deck in decks]
