"""The keys by which the playmat and the buttons name a place on the table."""

from tutor.games.renshin.cards import Card
from tutor.games.renshin.state import Place, State


def rider_spot(place: Place) -> str:
    return f"lane-{place[0]}-{place[1]}"


def shield_spot(player: int, lane: int) -> str:
    return f"shield-{player}-{lane}"


def maiden_spot(player: int) -> str:
    return f"maiden-{player}"


def hand_spot(player: int, at: int) -> str:
    return f"hand-{player}-{at}"


def hand_spots(state: State, player: int, card: Card) -> tuple[str, ...]:
    hand = state.sides[player].hand
    return tuple(hand_spot(player, at) for at, held in enumerate(hand) if held is card)
