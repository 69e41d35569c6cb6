"""Other worlds that a player cannot tell from this one, for any state made of tuples."""

from collections import Counter, defaultdict

from tutor.engine.cards import HIDDEN, Card
from tutor.engine.chance import Chance


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple | frozenset):
        for part in value:
            yield from cards_in(part)


def _hidden_cards(real, seen, path=()):
    if isinstance(real, Card):
        if isinstance(seen, Card) and seen.type == HIDDEN:
            yield path, real
    elif isinstance(real, tuple) and isinstance(seen, tuple) and len(real) == len(seen):
        for at, parts in enumerate(zip(real, seen, strict=True)):
            yield from _hidden_cards(*parts, (*path, at))


def _rebuilt(value, swap, path=()):
    if (swapped := swap(path, value)) is not value or not isinstance(value, tuple):
        return swapped
    parts = [_rebuilt(part, swap, (*path, at)) for at, part in enumerate(value)]
    return value._make(parts) if hasattr(value, "_make") else tuple(parts)


def shuffled(game, state, viewer, rng, keep=()):
    """The state with each player's cards that `viewer` cannot see dealt out again.

    Cards named in `keep` stay where they are.
    """
    places = defaultdict(list)
    for path, card in _hidden_cards(state, game.view(state, viewer)):
        if card.name not in keep:
            # A path starts with the field that holds both players' cards, then the player.
            places[path[:2]].append((path, card))
    dealt = {}
    for group in places.values():
        paths, cards = zip(*group, strict=True)
        dealt.update(zip(paths, rng.sample(cards, len(cards)), strict=True))
    return _rebuilt(state, dealt.get)


def reseeded(state, seed):
    return _rebuilt(state, lambda _, v: v._replace(seed=seed) if isinstance(v, Chance) else v)


def revealed(game, move, viewer):
    """The names of the cards that the move itself names, or shows to `viewer`."""
    before, after = (Counter(cards_in(game.view(s, viewer))) for s in (move.before, move.after))
    refs = (move.action.subject, *move.action.using, move.action.target)
    log = " ".join(game.explain(event, viewer).text for event in move.events)
    told = {card.name for card in cards_in(move.before) if card.name in log}
    return {card.name for card in after - before} | {ref.name for ref in refs} | told
