"""A board on which to try out one card."""

from __future__ import annotations

from tutor.engine import cards
from tutor.games.interfaces.editing import symbols_for
from tutor.games.renshin.cards import Card
from tutor.games.renshin.state import SHIELDS
from tutor.games.renshin.vocabulary import SYMBOLS

_PLENTY_FP = 10


def sparring(card: cards.Card, turn: str) -> dict[str, object]:
    """The card is in play and, if it can be, in hand too. It has hurt allies and two enemies."""
    assert isinstance(card, Card)
    first, second, *_ = symbols_for(card, list(dict.fromkeys(SYMBOLS.values())))
    strength = max(card.attack, card.defense, 20) if card.fights else 30

    def rider(name: str, level: int, stat: int, symbol: str = first) -> dict[str, object]:
        stats = dict.fromkeys(("attack", "defense", "speed"), stat)
        return {"name": name, "level": level, "stamina": 4, "symbol": symbol, **stats}

    def side(who: str) -> dict[str, object]:
        spare = [rider(f"{who} Reserve", 1, 20), rider(f"{who} Veteran", 2, 30, second)]
        piles = {"hand": spare, "singularity": spare, "deck": [*spare, *spare, 16]}
        return {"fp": _PLENTY_FP, "shields": SHIELDS - 1, **piles}

    ally = rider("Ally", 2, 30)
    field: dict[int, object] = {1: {"card": ally, "damage": 2}, 2: rider("Partner", 1, 20, second)}
    you, written = {**side("Own"), "shields": [1, 3], "field": field}, dict(card.definition)
    enemies = {2: rider("Weak Enemy", 1, 10), 3: rider("Strong Enemy", 2, strength + 20, second)}
    # A Rider's skills are used in the Attack Phase; a Henshin, and what it triggers, comes before.
    uses_skills = card.fights and card.activated and not card.triggered
    phase = "attack" if uses_skills or turn != "you" else "jingle"
    board: dict[str, object] = {"turn": turn, "phase": phase}
    if card.type == "Reality":
        board["reality"] = written
    elif card.type == "Maiden":
        # One shield short of her Active, with that shield unguarded.
        marks = [term.amount for s in card.skills if (term := s.timing("threshold"))]
        left = min(max(SHIELDS + 1 - min(marks, default=SHIELDS), 1), SHIELDS)
        you |= {"maiden": written, "shields": sorted([3, 1, 2, 4, 5][:left])}
    else:
        you["hand"] = [written, rider("Own Reserve", 1, 20), rider("Own Veteran", 2, 30, second)]
    if card.fights:
        field[2] = {"card": written, "damage": 1 if card.stamina > 2 else 0}
        if card.level > 2:
            # A form for the copy in hand to Henshin from.
            ally["character"] = card.character or card.name
    return {**board, "you": you, "opponent": {**side("Enemy"), "field": enemies}}
