"""Drills on the course of a turn: Fierce Points, cards, Stamina and time."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tutor.engine.wording import listed
from tutor.games.interfaces.drills import Belief, Drill, Trial, reached
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.state import State
from tutor.games.renshin.tools.drills.cast import Rider, board, breaks, cast, count, form_of, side

_REFUSED = "That is not allowed"


def _points(number: int) -> str:
    return count(number, "Fierce Point")


def _your_points(ends: Sequence[State | None]) -> str:
    return _REFUSED if ends[0] is None else _points(RULES.tallies(ends[0], 0)["fp"])


def income(chance: Random) -> Drill[State]:
    *own, foe = cast(chance, chance.randint(3, 4))
    for rider in own:
        rider["level"] = chance.choice((0, 0, 1, 2, 3))
    fp = chance.choice((1, 2, 3, 4, 6, 18, 19))

    def trial(riders: Sequence[Rider], points: int = fp) -> Trial:
        return Trial(board(side(*riders, fp=points), side(foe), "opponent"), [["end"]])

    levels = [rider["level"] for rider in own]
    beliefs: dict[str, Belief] = {
        "level-0-earns": trial([{**rider, "level": 1} for rider in own]),
        "no-base-income": trial(own, fp - 1),
        "flat-income": trial([]),
        "income-by-level": _points(fp + 1 + sum(levels)),
        "points-expire": trial(own, 0),
        "both-sides-earn": trial(own, fp + 1),
    }
    if fp > 10:
        uncapped = _points(fp + 1 + len(levels) - levels.count(0))
        beliefs = {"no-cap": uncapped, **beliefs}
        del beliefs["income-by-level"]
    question = (
        f"You have {_points(fp)} and Riders of Level {listed([str(n) for n in levels])}. "
        "The opponent ends the turn. How many do you have after your Draw Phase?"
    )
    return Drill(question, trial(own), _your_points, beliefs)


def sacrifice(chance: Random) -> Drill[State]:
    (rider,) = cast(chance, 1)
    level, fp = chance.choice((0, 1, 2, 2, 3)), chance.randint(1, 5)
    rider |= {"level": level, "cost": level + 2}

    def trial(own: Rider) -> Trial:
        position = board(side(None, own, fp=fp), side(), phase="jingle")
        return Trial(position, [[f"sacrifice {rider['name']}"]])

    beliefs: dict[str, Belief] = {
        "sacrifice-level-0": trial({**rider, "level": 1}),
        "sacrifice-refunds": _points(fp + rider["cost"]),
        "sacrifice-by-level": _points(fp + level),
    }
    question = (
        f"You have {_points(fp)}, and want to sacrifice {rider['name']} (Level {level}, cost "
        f"{rider['cost']}) in your Jingle Phase. What do you have afterwards?"
    )
    return Drill(question, trial(rider), _your_points, beliefs)


def level_up(chance: Random) -> Drill[State]:
    (rider,) = cast(chance, 1)
    rider |= {"level": 2, "stamina": chance.randint(3, 4)}
    damage, rises = chance.randint(1, 2), chance.random() < 0.7
    form = form_of(rider, 2 + rises, stamina=rider["stamina"] + chance.randint(1, 2))
    position = board(side(None, {**rider, "damage": damage}, hand=[form]), side(), phase="jingle")

    def read(ends: Sequence[State | None]) -> str:
        return f"{RULES.pieces(ends[0], 0)[0]['stamina']} Stamina" if ends[0] else _REFUSED

    beliefs: dict[str, Belief] = {
        "damage-carries": f"{form['stamina'] - damage} Stamina",
        "stamina-carries": f"{rider['stamina'] - damage} Stamina",
        "stamina-adds": f"{form['stamina'] + rider['stamina'] - damage} Stamina",
    }
    if not rises:
        beliefs["must-go-up"] = _REFUSED
        beliefs["old-stamina-kept"] = beliefs.pop("stamina-carries")
        del beliefs["damage-carries"]
    question = (
        f"Your {rider['name']} (Level 2, Stamina {rider['stamina']}) has taken {damage} damage. "
        f"You Henshin {form['name']} (Level {form['level']}, Stamina {form['stamina']}) onto it. "
        "How much Stamina does it have left?"
    )
    return Drill(question, Trial(position, [[f"henshin {form['name']} > @2"]]), read, beliefs)


def ability_cost(chance: Random) -> Drill[State]:
    own, foe = cast(chance, 2)
    price, toll, fp = chance.randint(2, 3), chance.randint(1, 2), chance.randint(4, 6)
    own["stamina"] = chance.randint(3, 5)

    def trial(cost: str) -> Trial:
        rider = {**own, "ability": f"Overdrive: {cost}: deal 70"}
        attack = f"attack {own['name']} with Overdrive > {foe['name']}"
        return Trial(board(side(None, rider, fp=fp), side(None, foe)), [[attack]])

    def read(ends: Sequence[State | None]) -> str:
        return f"{_your_points(ends)} and {RULES.pieces(reached(ends[0]), 0)[0]['stamina']} Stamina"

    beliefs: dict[str, Belief] = {
        "stamina-not-paid": trial(f"{price} FP"),
        "skill-plus-attack": trial(f"{price + 1} FP, {toll} Stamina"),
        "every-attack-costs-one": trial(f"1 FP, {toll} Stamina"),
    }
    question = (
        f"You have {_points(fp)}. {own['name']} (Stamina {own['stamina']}) attacks with an Ability "
        f"marked “{price} FP, {toll} Stamina”. What is left as the opponent chooses a response?"
    )
    return Drill(question, trial(f"{price} FP, {toll} Stamina"), read, beliefs)


def refill(chance: Random) -> Drill[State]:
    yours, theirs = chance.choice((1, 2, 3, 4, 6, 7)), chance.randint(1, 3)
    spare = cast(chance, 8)
    position = board(side(hand=spare[:yours], deck=spare[yours:]), side(hand=theirs))

    def hands(you: int, opponent: int) -> str:
        return f"You hold {you}, and the opponent {opponent}"

    def read(ends: Sequence[State | None]) -> str:
        return hands(*(RULES.tallies(reached(ends[0]), player)["hand"] for player in (0, 1)))

    beliefs: dict[str, Belief] = {
        "only-mover-refills": hands(max(yours, 5), theirs + 1),
        "no-refill": hands(yours, theirs + 1),
        "hand-limit": hands(5, 6 if yours > 5 else 5),
    }
    question = (
        f"You hold {count(yours, 'card')} and the opponent holds {theirs}. You end your turn. "
        "What are the hands once the opponent has drawn for their turn?"
    )
    return Drill(question, Trial(position, [["end"]]), read, beliefs)


def last_shield(chance: Random) -> Drill[State]:
    first, second = cast(chance, 2)
    left = chance.choice((1, 1, 1, 2))
    position = board(side(first, second), side(shields=left))
    goes_on, ends_turn = (
        f"Your turn goes on, and {second['name']} may act",
        "Your turn ends at once",
    )

    def read(ends: Sequence[State | None]) -> str:
        return (
            "You win"
            if reached(ends[0]).outcome
            else ends_turn
            if reached(ends[0]).active
            else goes_on
        )

    beliefs: dict[str, Belief] = {"last-shield-wins": "You win", "turn-goes-on": goes_on}
    if left > 1:
        beliefs = {
            "any-shield-ends-turn": ends_turn,
            "shield-is-a-prize": "Your turn goes on, and you take the shield into your hand",
        }
        goes_on = "Your turn goes on, and the opponent takes the shield into their hand"
    question = (
        f"The opponent has {count(left, 'shield')} and no Riders. Your {first['name']} breaks "
        f"{'it' if left == 1 else 'one'}, and {second['name']} has yet to act. What happens next?"
    )
    return Drill(question, Trial(position, [[breaks(first, 1)]]), read, beliefs)


def duration(chance: Random) -> Drill[State]:
    own, foe = cast(chance, 2)
    rounds = chance.randint(2, 3)

    def trial(lasting: int) -> Trial:
        rider = {**own, "ability": f"Deep Chill: 1 FP: freeze an enemy for {lasting} rounds"}
        lines = [["end"] * turns for turns in range(1, 2 * lasting + 1)]
        opening = [f"use {own['name']} with Deep Chill"]
        return Trial(board(side(None, rider), side(None, foe)), lines, opening)

    def at_end(turns: int) -> str:
        return f"At the end of turn {2 + turns} ({'yours' if turns % 2 else 'the opponent’s'})"

    def read(ends: Sequence[State | None]) -> str:
        return at_end(
            [RULES.pieces(reached(end), 1)[0]["stunned"] for end in ends].index(False) + 1
        )

    beliefs: dict[str, Belief] = {
        "first-round-free": trial(rounds + 1),
        "own-turns-only": at_end(2 * rounds - 1),
        "victims-turns-only": at_end(2 * rounds),
    }
    question = (
        f"On turn 3, which is yours, {own['name']} freezes {foe['name']} for {rounds} rounds. "
        "When does that wear off?"
    )
    return Drill(question, trial(rounds), read, beliefs)
