"""What makes a legal Obsidian deck (OC-1.1, O1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.engine.cards import Card
from tutor.engine.switches import Switches
from tutor.games.interfaces.card_rules import DeckLine, Finding, total

GATE_COUNT = 5
OPENING_HAND = 7
MAIN, GATES = "Main deck", "Gates"


def section(card: Card) -> str:
    return GATES if card.type == "Gate" else MAIN


def problems(entries: Sequence[DeckLine], switches: Switches) -> Iterator[Finding]:
    gates = total([entry for entry in entries if section(entry.card) == GATES])
    if gates != GATE_COUNT:
        mend = f"Add {GATE_COUNT - gates}" if gates < GATE_COUNT else f"Remove {gates - GATE_COUNT}"
        yield Finding(
            f"The list needs exactly {GATE_COUNT} gates, and names {gates}. {mend}.",
            ("OC-1.1", "OC-1.3", "O1"),
        )
    if (main := total(entries) - gates) < OPENING_HAND:
        yield Finding(
            f"The opening hand takes {OPENING_HAND} cards, and the deck has {main} besides its "
            f"gates. Add {OPENING_HAND - main}.",
            ("OC-1.1", "OC-1.2", "O1"),
        )
    if not any(entry.card.type == "Esper" or entry.card.inert for entry in entries):
        yield Finding("The deck has no esper, so it cannot attack a gate. Add some.", ("OC-1.1",))


def warnings(entries: Sequence[DeckLine], switches: Switches) -> Iterator[Finding]:
    """With no limit on size or copies (O1), a legal deck leaves nothing to warn of."""
    return iter(())
