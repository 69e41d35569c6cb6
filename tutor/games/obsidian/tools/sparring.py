"""A board on which to try out one card."""

from __future__ import annotations

from tutor.engine import cards
from tutor.games.interfaces.editing import symbols_for
from tutor.games.obsidian.cards import ESPER, GATE, Card
from tutor.games.obsidian.state import GATES
from tutor.games.obsidian.vocabulary import SYMBOLS


def sparring(card: cards.Card, turn: str) -> dict[str, object]:
    """The card is in play and, if it can be, in hand too. Both sides can pay for anything."""
    assert isinstance(card, Card)
    first, second, *_ = symbols_for(card, list(dict.fromkeys(SYMBOLS.values())))
    strength = max(card.at, card.hp, 2) + 1

    def esper(name: str, size: int, symbol: str = first) -> dict[str, object]:
        return {"name": name, "cost": min(size, 4), "at": size, "hp": size, "symbol": symbol}

    def side(who: str) -> dict[str, object]:
        spare = [esper(f"{who} Scout", 1), esper(f"{who} Giant", strength, second)]
        sacrifices = {"ready": min(max(card.cost + 2, 5), 50), "rested": 2}
        piles = {"hand": spare, "grave": spare, "deck": [*spare, *spare, 16]}
        return {"gates": GATES - 1, "sacrifices": sacrifices, **piles}

    written = dict(card.definition)
    field: list[object] = [
        esper("Ally", 2),
        {"card": esper("Tired Ally", 2, second), "rested": True},
    ]
    you = {**side("Own"), "gates": 2, "field": field}
    if card.type == GATE:
        you["gate-cards"] = [written]
    else:
        you["hand"] = [written, esper("Own Scout", 1)]
    if card.type == ESPER:
        field.insert(0, {"card": written})
    enemies = [esper("Weak Enemy", 1), esper("Strong Enemy", strength, second)]
    phase = "summon" if turn == "you" else "attack"
    return {
        "turn": turn,
        "phase": phase,
        "you": you,
        "opponent": {**side("Enemy"), "field": enemies},
    }
