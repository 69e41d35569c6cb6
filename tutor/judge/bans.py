"""An event's ban list. A name bans every card of that name, and a number every printing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.engine.cards import Card, Catalog
from tutor.engine.names import fold
from tutor.files.card_finder import CardFinder
from tutor.files.deck_list import DeckList
from tutor.games import Game
from tutor.games.interfaces.card_rules import Finding

_MOST_NAMED = 10


def _is_banned(game: Game, card: Card, ban: str) -> bool:
    # As a deck list would write it: by name, by number, or by name and Level.
    alone = CardFinder(game, Catalog(game.card_class, [card]))
    return fold(ban) == card.folded or bool(alone.find(ban))


def banned_in(game: Game, deck_list: DeckList, banned: Sequence[str]) -> Iterator[Finding]:
    guessed = {guess.entry.line: guess.said for guess in deck_list.guesses}
    for entry in deck_list.entries if banned else ():
        if not entry.card.inert and any(_is_banned(game, entry.card, ban) for ban in banned):
            message = f"{entry.card.name} is banned at this event."
            if entry.line in guessed:
                message += f" This rests on a guess: {guessed[entry.line]}."
            yield Finding(message, (), entry.line)


def unknown_names(game: Game, cards: Catalog, names: Sequence[str]) -> list[str]:
    """A sentence on each of the first few that is no card's: a misspelt ban stops nothing."""
    finder = CardFinder(game, cards)
    said = []
    for name in [name for name in names if not finder.find(name)][:_MOST_NAMED]:
        near = finder.nearest(name).name
        said.append(
            f"No card here is called “{name}”." + (f" Did you mean “{near}”?" if near else "")
        )
    return said
