"""What makes a legal Renshin deck (RS-1.1 to RS-1.5, R7)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import cast

from tutor.engine import cards
from tutor.engine.events import cite_if
from tutor.engine.switches import Switches
from tutor.engine.wording import listed
from tutor.games.interfaces.card_rules import DeckLine, Finding, total
from tutor.games.renshin.cards import Card
from tutor.games.renshin.tools.sheet_rules import identity

FEWEST_CARDS, MOST_CARDS = 40, 60
MOST_COPIES = 3
FEWEST_REALITIES = 3
MOST_REALITIES = {"six": 6, "five": 5}
MAIN, MAIDEN, REALITIES = "Main deck", "Maiden", "Realities"


def section(card: cards.Card) -> str:
    return {"Maiden": MAIDEN, "Reality": REALITIES}.get(card.type, MAIN)


def problems(entries: Sequence[DeckLine], switches: Switches) -> Iterator[Finding]:
    def under(heading: str) -> list[DeckLine]:
        return [entry for entry in entries if section(entry.card) == heading]

    yield from _size(total(under(MAIN)))
    yield from _copies(entries)
    yield from _maiden(under(MAIDEN))
    yield from _realities(under(REALITIES), MOST_REALITIES[switches["most-realities"]])


def _mend(count: int, fewest: int, most: int) -> str:
    return f"Add {fewest - count}." if count < fewest else f"Remove {count - most}."


def _size(count: int) -> Iterator[Finding]:
    if not FEWEST_CARDS <= count <= MOST_CARDS:
        yield Finding(
            f"The main deck needs {FEWEST_CARDS} to {MOST_CARDS} cards, not counting the Maiden "
            f"and the Realities, and has {count}. {_mend(count, FEWEST_CARDS, MOST_CARDS)}",
            ("RS-1.1", "R7"),
        )


def _copies(entries: Sequence[DeckLine]) -> Iterator[Finding]:
    printings: dict[object, list[DeckLine]] = {}
    for entry in entries:
        card = cast(Card, entry.card)
        unlimited = card.fights and card.level == 0
        if not (entry.guessed or unlimited):
            printings.setdefault(identity(card.number) or card, []).append(entry)
    for same in printings.values():
        if (count := total(same)) > MOST_COPIES:
            card = cast(Card, same[0].card)
            lines = [str(entry.line) for entry in same if entry.line]
            where = f" (lines {listed(lines)})" if 1 < len(lines) < 10 else ""
            rarities = ", whatever their rarity" if any(e.card is not card for e in same) else ""
            exception = " Only Level 0 cards have no limit." if card.fights else ""
            yield Finding(
                f"There are {count} copies of {card}{where}, and the limit is "
                f"{MOST_COPIES}{rarities}.{exception} Remove {count - MOST_COPIES}.",
                ("RS-1.2", *cite_if(card.fights, "RS-1.3"), "R7"),
                same[0].line,
            )


def _maiden(maidens: Sequence[DeckLine]) -> Iterator[Finding]:
    if not maidens:
        yield Finding("The deck has no Maiden. Add one.", ("RS-1.4",))
    elif (count := total(maidens)) > 1:
        names = listed(list(dict.fromkeys(entry.card.name for entry in maidens)))
        yield Finding(f"The deck has {count} Maidens ({names}). Keep one.", ("RS-1.4",))


def _realities(realities: Sequence[DeckLine], most: int) -> Iterator[Finding]:
    if not FEWEST_REALITIES <= (count := total(realities)) <= most:
        yield Finding(
            f"The deck needs {FEWEST_REALITIES} to {most} Realities, and has {count}. "
            + _mend(count, FEWEST_REALITIES, most),
            ("RS-1.5", "R7"),
        )
    # Text that the engine cannot run is still an effect at the table.
    if all(entry.card.skills for entry in realities):
        yield Finding("No Reality is neutral. Include one that has no effect.", ("RS-1.5",))


def warnings(entries: Sequence[DeckLine], switches: Switches) -> Iterator[Finding]:
    lines = {cast(Card, entry.card): entry.line for entry in reversed(entries) if not entry.guessed}
    fighters = [cast(Card, entry.card) for entry in entries if entry.card.type != cards.BLANK]
    bases = {card.lineage for card in fighters if card.fights and card.level <= 2}
    any_base = switches["corresponding"] == "any"
    for card, line in sorted(lines.items(), key=lambda item: item[1]):
        if not card.fights or card.level <= 2 or card.says("no-base"):
            continue
        if not (bases if any_base else card.lineage in bases):
            base = "card" if any_base else f"{card.character or card.name} card"
            yield Finding(
                f"{card} is Level {card.level}, and the deck has no {base} of Level 2 or lower "
                "to Henshin it on. Add one.",
                ("RS-7.5", "RS-15.5", "R19"),
                line,
            )
