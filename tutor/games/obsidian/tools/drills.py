"""The boards of the Obsidian drills."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.engine.wording import plural
from tutor.games.interfaces.drills import Belief, Drill, Topic, Trial, each_of, reached, which
from tutor.games.obsidian.ruleset import RULES
from tutor.games.obsidian.state import State

Esper = dict[str, Any]
_CAST = {
    "Ember Fox": "Flame",
    "Tide Eel": "Tide",
    "Crag Goat": "Stone",
    "Dawn Lark": "Dawn",
    "Dusk Owl": "Dusk",
    "Grove Elk": "Grove",
    "Storm Crow": "Storm",
}
_INSIGHT = {"name": "Insight", "type": "Event", "effect": "draw 1"}
_REFUSED = "That is not allowed"


def _cast(chance: Random, count: int) -> list[Esper]:
    return [
        {"name": name, "symbol": _CAST[name], "cost": chance.randint(1, 3)}
        | {stat: chance.randint(2, 6) for stat in ("at", "hp")}
        for name in chance.sample(list(_CAST), count)
    ]


def _piles(chance: Random, sacrifices: int) -> dict[str, object]:
    """Named cards to discard and to draw, since the explanation mentions them."""
    return {"sacrifices": {"ready": ["Wisp"] * sacrifices}, "deck": _cast(chance, 3)}


def _cards(number: int) -> str:
    return plural(number, "card")


def _attacked(foe: Esper, *lines: str, **you: object) -> Trial:
    opponent = {"field": [foe]}
    board = {"turn": "opponent", "phase": "attack", "you": {"sacrifices": 3, **you}}
    attack = f"attack {foe['name']} > gate@1"
    return Trial({**board, "opponent": opponent}, [[line] for line in lines], [attack])


def draw(chance: Random) -> Drill[State]:
    hand, deck = chance.choice((3, 4, 5, 6, 7)), chance.choice((0, 1, 1, 5, 7))
    you = {"hand": _cast(chance, hand), "deck": _cast(chance, deck)}

    def read(ends: Sequence[State | None]) -> str:
        held = RULES.tallies(reached(ends[0]), 0)["hand"]
        return "You lose the game" if reached(ends[0]).outcome else f"You hold {_cards(held)}"

    beliefs: dict[str, Belief] = {
        "draws-one": f"You hold {_cards(hand + 1)}",
        "refills-to-seven": "You hold 7 cards",
        "no-draw": f"You hold {_cards(hand)}",
    }
    if deck < 2:
        beliefs = {
            "deck-out-loses": "You lose the game",
            "all-or-nothing": f"You hold {_cards(hand)}",
            "grave-reshuffled": f"You hold {_cards(hand + 2)}",
        }
    question = (
        f"You hold {_cards(hand)}, with {deck} in your deck and 4 in your Grave. "
        "The opponent ends the turn. How do things stand once yours has begun?"
    )
    board = {"turn": "opponent", "phase": "attack", "you": {**you, "grave": 4}}
    return Drill(question, Trial(board, [["end"]]), read, beliefs)


def sacrifice(chance: Random) -> Drill[State]:
    first, second, fielded = _cast(chance, 3)
    you = {
        "hand": [first, second, _INSIGHT],
        "field": [fielded],
        "sacrifices": chance.randint(0, 3),
    }
    one, other = (f"sacrifice {card['name']}" for card in (first, second))
    lines = [[one], ["sacrifice Insight"], [one, other]]
    beliefs: dict[str, Belief] = {
        "sacrifices-unlimited": {2: True},
        "only-espers-sacrificed": {1: False},
        "only-events-sacrificed": {0: False},
    }
    question = (
        f"Your turn has just begun, and you hold {first['name']}, {second['name']} and the Event "
        "Insight. Which of these could go to your Sacrifice zone this turn?"
    )
    read = each_of("one esper", "the Event", "both espers together")
    return Drill(question, Trial({"phase": "sacrifice", "you": you}, lines), read, beliefs)


def rested(chance: Random) -> Drill[State]:
    ready, spent = chance.randint(2, 3), chance.randint(1, 2)
    costs = (ready - 1, ready, ready + spent)
    hand = [{**card, "cost": cost} for card, cost in zip(_cast(chance, 3), costs, strict=True)]
    you = {"hand": hand, "sacrifices": {"ready": ready, "rested": spent}}
    lines = [[f"summon {card['name']}"] for card in hand]
    beliefs: dict[str, Belief] = {
        "rested-pays": {2: True},
        "keeps-one-ready": {1: False},
        "exact-change": {0: False},
        "summon-costs-one": {2: True},
    }
    named = ", ".join(f"{card['name']} (cost {card['cost']})" for card in hand)
    question = (
        f"Your Sacrifice zone has {ready} ready cards and {spent} rested. You hold {named}. "
        "Which could be your next summon?"
    )
    read = which(*(card["name"] for card in hand), none="None of them", joined="or")
    return Drill(question, Trial({"phase": "summon", "you": you}, lines), read, beliefs, ["summon"])


def _zone(cards: int, ready: int) -> str:
    return f"{_cards(cards)}, {ready} of them ready"


def _your_zone(ends: Sequence[State | None]) -> str:
    if ends[0] is None:
        return _REFUSED
    tallies = RULES.tallies(ends[0], 0)
    return _zone(tallies["sacrifices"], tallies["ready-sacrifices"])


def summon(chance: Random) -> Drill[State]:
    (esper,) = _cast(chance, 1)
    cost = esper["cost"] = chance.randint(2, 4)
    zone = cost + chance.randint(1, 3)
    board = {"phase": "summon", "you": {"hand": [esper], "sacrifices": zone}}
    beliefs: dict[str, Belief] = {
        "summon-discards": _zone(zone - cost, zone - cost),
        "cost-is-a-threshold": _zone(zone, zone),
        "summon-costs-one": _zone(zone, zone - 1),
    }
    question = (
        f"You have {zone} ready sacrifice cards, and summon {esper['name']} (cost {cost}). "
        "What is in your Sacrifice zone afterwards?"
    )
    return Drill(question, Trial(board, [[f"summon {esper['name']}"]]), _your_zone, beliefs)


def event(chance: Random) -> Drill[State]:
    zone = chance.randint(2, 6)
    board = {"phase": "summon", "you": {"hand": [_INSIGHT], **_piles(chance, zone)}}
    beliefs: dict[str, Belief] = {
        "event-rests": _zone(zone, zone - 1),
        "event-is-free": _zone(zone, zone),
        "event-pays-itself": _zone(zone + 1, zone),
    }
    question = (
        f"You have {zone} ready sacrifice cards, and play the Event Insight. "
        "What is in your Sacrifice zone afterwards?"
    )
    return Drill(question, Trial(board, [["play Insight"]]), _your_zone, beliefs)


def attackers(chance: Random) -> Drill[State]:
    veteran, tired, fresh, foe = _cast(chance, 4)
    you = {"field": [veteran, {"card": tired, "rested": True}], "hand": [fresh], "sacrifices": 3}
    board = {"phase": "summon", "you": you, "opponent": {"field": [foe]}}
    lines = [[f"attack {esper['name']} > gate@1"] for esper in (veteran, tired, fresh)]
    beliefs: dict[str, Belief] = {
        "rested-attacks": {1: True},
        "espers-guard-gates": {0: False, 2: False},
        "waits-a-turn": {2: False},
    }
    question = (
        f"{veteran['name']} is ready, {tired['name']} is rested, and you have just summoned "
        f"{fresh['name']}. The opponent has {foe['name']} in play. Who may attack a gate?"
    )
    read = which(*(esper["name"] for esper in (veteran, tired, fresh)), none="Nobody")
    return Drill(
        question,
        Trial(board, lines, [f"summon {fresh['name']}", "next"]),
        read,
        beliefs,
        ["attack"],
    )


def defenders(chance: Random) -> Drill[State]:
    foe, fielded, weak, costly = _cast(chance, 4)
    weak["hp"], costly["cost"] = foe["at"] - 1, chance.randint(4, 6)
    fielded["hp"] = costly["hp"] = foe["at"] + 1
    espers = (fielded, weak, costly)
    lines = (f"defend with {esper['name']}" for esper in espers)
    beliefs: dict[str, Belief] = {
        "field-defends": {0: True},
        "only-field-defends": {0: True, 1: False, 2: False},
        "must-be-able-to-win": {1: False},
    }
    question = (
        f"{foe['name']} (AT {foe['at']}) attacks your gate. {fielded['name']} is on your "
        f"battlefield. You hold {weak['name']} (HP {weak['hp']}, cost {weak['cost']}) and "
        f"{costly['name']} (cost {costly['cost']}), with 3 ready sacrifice cards. Who may defend?"
    )
    trial = _attacked(foe, *lines, field=[fielded], hand=[weak, costly])
    return Drill(
        question, trial, which(*(e["name"] for e in espers), none="Nobody"), beliefs, ["defend"]
    )


def battle(chance: Random) -> Drill[State]:
    foe, own = _cast(chance, 2)
    own["hp"] = foe["at"] + chance.choice((0, 0, 1, 2, -1))
    foe["hp"] = own["at"] + chance.choice((2, 3, -1))

    def trial(hp: int) -> Trial:
        return _attacked(foe, f"defend with {own['name']}", hand=[{**own, "hp": hp}])

    def outcome(defender: bool, attacker: bool, gate: bool = False) -> str:
        one = f"{(own if defender else foe)['name']} goes to the Grave"
        both = f"{'Both espers go' if defender else 'Neither esper goes'} to the Grave"
        return f"{both if defender == attacker else one}, and the gate {('stands', 'falls')[gate]}"

    def read(ends: Sequence[State | None]) -> str:
        you, opponent = (RULES.tallies(reached(ends[0]), player) for player in (0, 1))
        return outcome(you["grave"] > 0, opponent["grave"] > 0, you["gates"] < 5)

    beliefs: dict[str, Belief] = {}
    if own["hp"] == foe["at"]:
        beliefs |= {"tie-to-defender": trial(own["hp"] + 1), "tie-kills-both": outcome(True, True)}
    if own["hp"] > foe["at"] and foe["hp"] > own["at"]:
        beliefs["attackers-hp-saves-it"] = outcome(False, False)
    if own["hp"] <= foe["at"] and foe["hp"] <= own["at"]:
        beliefs["defender-strikes-back"] = outcome(True, True)
    if own["at"] != foe["at"]:
        beliefs["at-against-at"] = trial(own["at"])
    question = (
        f"{foe['name']} (AT {foe['at']}, HP {foe['hp']}) attacks your gate. You defend with "
        f"{own['name']} (AT {own['at']}, HP {own['hp']}) from your hand. What happens?"
    )
    return Drill(question, trial(own["hp"]), read, beliefs)


def undefended(chance: Random) -> Drill[State]:
    foe, fielded, held = _cast(chance, 3)
    gates, foe["at"] = chance.randint(4, 5), chance.randint(2, 3)

    def left(number: int, drawn: bool = False) -> str:
        left = f"You have {plural(number, 'gate')} left"
        return f"{left}, and draw a card" if drawn else left

    def read(ends: Sequence[State | None]) -> str:
        tallies = RULES.tallies(reached(ends[0]), 0)
        return left(tallies["gates"], tallies["hand"] > 1)

    beliefs: dict[str, Belief] = {
        "at-counts-gates": left(gates - foe["at"]),
        "espers-guard-gates": left(gates),
        "gate-gives-a-card": left(gates - 1, drawn=True),
    }
    question = (
        f"You have {gates} gates, and {fielded['name']} ready on your battlefield. {foe['name']} "
        f"(AT {foe['at']}) attacks a gate, and you play no defender. What happens?"
    )
    trial = _attacked(foe, "decline", field=[fielded], hand=[held], gates=gates)
    return Drill(question, trial, read, beliefs)


def ultimate(chance: Random) -> Drill[State]:
    fresh, spent, held = ({**e, "ultimate": "Vision: draw 1"} for e in _cast(chance, 3))
    you = {
        "field": [fresh, {"card": spent, "spent": True}],
        "hand": [held],
        **_piles(chance, 1),
        "used-ultimate": True,
    }
    lines = [[f"use {esper['name']}"] for esper in (fresh, spent, held)]
    beliefs: dict[str, Belief] = {
        "ultimate-every-turn": {1: True},
        "ultimate-from-hand": {2: True},
    }
    question = (
        f"{fresh['name']} and {spent['name']} are on your battlefield, and {held['name']} is in "
        f"your hand. Each has an Ultimate, and {spent['name']} used its own last turn. "
        "Whose may you use now?"
    )
    read = which(*(esper["name"] for esper in (fresh, spent, held)), none="Nobody’s")
    return Drill(question, Trial({"phase": "summon", "you": you}, lines), read, beliefs, ["use"])


def winning(chance: Random) -> Drill[State]:
    own, foe = _cast(chance, 2)
    gates, own["at"] = chance.choice((1, 1, 2, 3)), chance.randint(3, 5)
    opponent = {"field": [foe], "gates": gates}
    board = {"phase": "attack", "you": {"field": [own]}, "opponent": opponent}

    def goes_on(left: int) -> str:
        return f"Play goes on, with {plural(left, 'enemy gate') if left else 'no enemy gates'} left"

    def read(ends: Sequence[State | None]) -> str:
        return (
            "You win"
            if reached(ends[0]).outcome
            else goes_on(RULES.tallies(reached(ends[0]), 1)["gates"])
        )

    beliefs: dict[str, Belief] = {
        "one-more-hit" if gates == 1 else "at-counts-gates": goes_on(0)
        if gates == 1
        else "You win",
        "espers-guard-gates": goes_on(gates),
    }
    question = (
        f"The opponent has {plural(gates, 'gate')}, {foe['name']} on the battlefield and "
        f"an empty hand. Your {own['name']} (AT {own['at']}) attacks a gate. What happens?"
    )
    return Drill(
        question, Trial(board, [[f"attack {own['name']} > gate@1", "decline"]]), read, beliefs
    )


TOPICS = {
    "OC-2.2": Topic(draw),
    "OC-2.3": Topic(sacrifice),
    "OC-2.4": Topic(rested, ("OC-3.1",)),
    "OC-3.1": Topic(summon),
    "OC-4.1": Topic(attackers),
    "OC-4.2": Topic(defenders),
    "OC-4.3": Topic(battle, ("OC-4.2", "OC-4.4")),
    "OC-4.4": Topic(undefended, ("OC-4.2",)),
    "OC-5.1": Topic(ultimate),
    "OC-5.2": Topic(event),
    "OC-6.1": Topic(winning, ("OC-4.4",)),
}
