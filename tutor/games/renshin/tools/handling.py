"""Renshin on the board: where each card is taken, and the numbers that a clash shows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from tutor.engine.events import Event, Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label, row_key
from tutor.engine.state import mover
from tutor.games.interfaces.handling import Cue, Gesture, Tone, goes
from tutor.games.renshin.field import playing
from tutor.games.renshin.spots import hand_spot, maiden_spot, rider_spot
from tutor.games.renshin.state import State
from tutor.games.renshin.transition import rider_at

INTENTS = {"henshin": "Henshin", "combine": "attack", "break": "attack", "use": "use a skill"}

_FIELDS = (row_key(0, "Field"), row_key(1, "Field"))
# By event: the defender's number, the attackers', and how it went for the defender.
_DEFENSE, _SPEED = (("DEF", "defenses"), ("ATK", "attacks")), (("SPD", "speed"), ("SPD", "speeds"))
_ATTACK = (("ATK", "value"), ("ATK", "attacks"))
_TESTS: Mapping[str, tuple[tuple[tuple[str, str], ...], Tone]] = {
    "block-holds": (_DEFENSE, "won"),
    "block-holds-part": (_DEFENSE, "won"),
    "block-fails": (_DEFENSE, "lost"),
    "dodged": (_SPEED, "won"),
    "dodge-fails": (_SPEED, "lost"),
    "fast-enough": (_SPEED, "won"),
    "fast-enough-tie": (_SPEED, "won"),
    "counter-wins": (_ATTACK, "won"),
    "counter-ties": (_ATTACK, "tied"),
    "counter-loses": (_ATTACK, "lost"),
}
_OTHER_SIDE: Mapping[Tone, Tone] = {"won": "lost", "lost": "won", "tied": "tied"}


def _hand(state: State) -> list[str]:
    player = mover(state)
    return [hand_spot(player, at) for at in range(len(state.sides[player].hand))]


def gesture(state: State, action: Action, label: Label) -> Gesture:
    spots = label.spots
    match action.verb:
        case "attack" | "combine" | "join" | "break" | "capture":
            return Gesture(spots[:1], spots[1:], attacks=True)
        case "henshin" | "move":
            return Gesture(spots[:-1], spots[-1:])
        case "sacrifice" | "discard" | "and":
            return Gesture(spots, (f"singularity-{mover(state)}",))
        case "block" if action.using:
            return Gesture(spots, spots[:1])
        case "play" | "use" if spots and spots[0] in _hand(state):
            return Gesture(spots, _FIELDS)
        case "use" if state.attack and spots != (maiden_spot(mover(state)),):
            fighters = (*playing(state, "attacker"), *playing(state, "target"))
            return Gesture(spots, tuple(map(rider_spot, fighters)))
        case "choose" if spots and spots[0] not in _hand(state):
            return Gesture((), spots)
    return Gesture(spots)


def misplaced(state: State, key: str) -> Refusal:
    player, hand = mover(state), _hand(state)
    if key == maiden_spot(player):
        return goes("The Maiden stays in her place, and uses her skills from there.", "RS-13.1")
    if key not in hand:
        text = (
            "A Rider is repositioned within its own row. "
            "It attacks an enemy Rider or a shield that still stands, or captures the enemy Maiden."
        )
        return goes(text, "RS-7.2", "RS-8.1", "RS-8.5", "RS-12.3")
    if state.sides[player].hand[hand.index(key)].fights:
        text = "A card Henshins into a slot of its own row: an empty one, or onto the Rider there."
        return goes(text, "RS-7.4", "RS-7.6")
    return goes("A Utility is played onto the field, and then asks for any target.", "RS-13.5")


def _sum(numbers: int | tuple[int, ...]) -> str:
    return "+".join(map(str, numbers)) if isinstance(numbers, tuple) else str(numbers)


def cues(before: State, event: Event) -> Iterator[Cue]:
    facts = event.facts
    if event.kind == "damage":
        yield Cue(rider_spot((facts["player"], facts["lane"])), f"−{facts['amount']}", "harm")
    elif event.kind in _TESTS:
        numbers, tone = _TESTS[event.kind]
        sides = zip(("target", "attacker"), numbers, (tone, _OTHER_SIDE[tone]), strict=True)
        for role, (stat, fact), went in sides:
            for place in playing(before, role)[:1]:
                name = rider_at(before, place).card.name
                yield Cue(rider_spot(place), f"{stat} {_sum(facts[fact])}", went, name)
