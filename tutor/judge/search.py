"""What a search of the rules finds outside the reference."""

from __future__ import annotations

from tutor.engine.reference import reference_of
from tutor.files.profile import Profile
from tutor.files.tutorial import Tutorial
from tutor.games import Game
from tutor.judge.answers import Answer
from tutor.judge.lookup import LONGEST_QUERY, answering, ids_in
from tutor.judge.own_rulings import all_rulings, find_rulings
from tutor.judge.ranking import ranker_of


def search_rulings(game: Game, query: str, profile: Profile, tutorial: Tutorial) -> list[Answer]:
    """The event's and the tutorial's own rulings on the query. A blank one finds the event's."""
    if not (query := query[:LONGEST_QUERY].strip()):
        return all_rulings(game, profile)
    named, rest = ids_in(reference_of(game), query)
    rests_on = named or answering(game, rest)
    found = find_rulings(query, ranker_of(game).read(rest), rests_on, game, profile, tutorial)
    return [each.answer for each in found]
