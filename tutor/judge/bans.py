"""An event's ban list. A name bans every card of that name, and a number every printing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.engine.cards import Card, Catalog
from tutor.files.card_finder import CardFinder
from tutor.files.deck_list import DeckList
from tutor.games import Game
from tutor.games.interfaces.card_rules import Finding

_MOST_NAMED = 10


def banned_in(game: Game, deck_list: DeckList, banned: Sequence[str]) -> Iterator[Finding]:
    def printing(card: Card) -> object:
        return game.sheet_rules.identity(card.number) or card

    entries = [entry for entry in deck_list.entries if banned and not entry.card.inert]
    # A ban is read as a line of a list is: by name, by number, or by name and Level.
    cards = list(dict.fromkeys(entry.card for entry in entries))
    finder = CardFinder(game, Catalog(game.card_class, cards))
    barred = {printing(card) for ban in banned for card in finder.find(ban)}
    guessed = {guess.entry.line: guess.said for guess in deck_list.guesses}
    for entry in entries:
        if printing(entry.card) in barred:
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
