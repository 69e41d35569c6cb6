"""Deals a game."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine.cards import Deck
from tutor.engine.chance import Chance
from tutor.engine.errors import TutorError
from tutor.engine.events import Event
from tutor.engine.switches import Switches
from tutor.games.renshin.cards import Card
from tutor.games.renshin.field import slots
from tutor.games.renshin.state import HAND, SHIELDS, STARTING_FP, Side, State
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.triggers import note_manual_text

# Where the shields of a short game stand, from the centre outward.
_SHIELD_LANES = (3, 2, 4, 1, 5)


def _deal(deck: Deck, chance: Chance, switches: Switches, shields: int) -> tuple[Side, Chance]:
    cards = [card for card in deck.cards if isinstance(card, Card)]
    maidens = [card for card in cards if card.type == "Maiden"]
    realities, chance = chance.shuffle([card for card in cards if card.type == "Reality"])
    main, chance = chance.shuffle([c for c in cards if c.type not in ("Maiden", "Reality")])
    if len(maidens) != 1 or not realities or len(main) < shields + HAND:
        raise TutorError(
            f"The deck “{deck.name}” cannot be dealt (RS-1.1, RS-1.4, RS-1.5).",
            "Give it one Maiden, its Realities and a full main deck.",
        )
    placed = dict(zip(sorted(_SHIELD_LANES[:shields]), main, strict=False))
    row = tuple(placed.get(lane) for lane in range(1, SHIELDS + 1))
    field = (None,) * slots(switches)
    return Side(field, STARTING_FP, (), main[shields:], row, (), maidens[0], realities), chance


def new_game(
    decks: Sequence[Deck], seed: int, switches: Switches, shields: int
) -> tuple[State, tuple[Event, ...]]:
    if not 1 <= shields <= SHIELDS:
        raise TutorError(f"A game cannot start with {shields} shields.", "Choose 1 to 5.")
    first, chance = _deal(decks[0], Chance(seed), switches, shields)
    second, chance = _deal(decks[1], chance, switches, shields)
    reality, *pile = second.realities
    sides = (first, second._replace(realities=tuple(pile)))
    play = Transition(State(sides, reality, 1, switches, chance))
    play.tell("maidens-placed", ("RS-5.1",), maidens=(first.maiden, second.maiden))
    play.tell("realities-shuffled", ("RS-5.2",))
    play.tell("first-reality", ("RS-5.3",), player=0, other=1, reality=reality)
    note_manual_text(play, reality)
    play.tell("decks-shuffled", ("RS-5.4",))
    play.tell("shields-dealt" if shields == SHIELDS else "short-game", ("RS-5.5",), count=shields)
    for player in (0, 1):
        play.draw(player, HAND, "drew", ("RS-5.6",))
    play.tell("starting-fp", ("RS-5.7",), fp=STARTING_FP)
    return play.freeze()
