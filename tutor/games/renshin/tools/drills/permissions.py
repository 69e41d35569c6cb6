"""Drills on which of a few moves the rules allow."""

from __future__ import annotations

from random import Random

from tutor.games.interfaces.drills import Belief, Drill, Move, Trial, each_of, which
from tutor.games.renshin.state import State
from tutor.games.renshin.tools.drills.cast import board, breaks, cast, form_of, side


def first_turn(chance: Random) -> Drill[State]:
    own, fresh = cast(chance, 2)
    turn, name = chance.choice((1, 1, 2)), own["name"]
    mover = side(own, hand=[fresh])
    if turn == 1:
        position = board(mover, side(), phase="jingle")
    else:
        position = board(side(), mover, "opponent", "jingle")
    lines: list[list[Move]] = [[f"henshin {fresh['name']} > @2"], ["next", breaks(own, 1)]]
    beliefs: dict[str, Belief] = {
        "first-turn-attack" if turn == 1 else "second-player-waits": {1: turn == 1},
        "one-henshin": {0: False},
    }
    whose = "you went first" if turn == 1 else "the opponent, who went second, is playing"
    question = (
        f"It is turn {turn}, and {whose}. {name} (Level {own['level']}) has just Henshined, and "
        "3 Fierce Points are left. Is a second Henshin allowed this turn? Is a shield attack?"
    )
    read = each_of("a second Henshin", "a shield attack")
    return Drill(question, Trial({**position, "turn-number": turn}, lines), read, beliefs)


def henshin(chance: Random) -> Drill[State]:
    base, stranger = cast(chance, 2)
    level = chance.choice((1, 2, 3, 3, 4))
    below = form_of(base, chance.choice([n for n in (0, 1, 2) if n != level]))
    card, stranger["level"] = form_of(base, level, cost=3), 1
    position = board(side(below, stranger, hand=[card], fp=5), side(), phase="jingle")
    lines = [[f"henshin {card['name']} > @{lane}"] for lane in (3, 1, 2)]
    beliefs: dict[str, Belief] = {"any-base": {2: True}}
    if level >= 3:
        beliefs["high-needs-no-base"] = {0: True}
    elif level:
        beliefs["low-needs-base"] = {0: False}
    if level < below["level"]:
        beliefs["henshin-down"] = {1: True}
    elif level > below["level"] + 1:
        beliefs["one-level-at-a-time"] = {1: False}
    question = (
        f"You hold {card['name']} (Level {level}) and can pay for it. On your field are "
        f"{below['name']} (Level {below['level']}) and {stranger['name']} (Level 1). "
        "Where may it Henshin?"
    )
    places = ("into an empty slot", f"onto {below['name']}", f"onto {stranger['name']}")
    read = which(*places, none="Nowhere", joined="or")
    return Drill(question, Trial(position, lines), read, beliefs, ["henshin"])


def shields(chance: Random) -> Drill[State]:
    *own, guard = cast(chance, 4)
    lanes = chance.sample(range(3), 3)
    roles = dict(zip(("novice", "blocked", "free"), lanes, strict=True))
    own[roles["novice"]]["level"] = 0
    own[roles["free"]]["acted"] = acted = chance.random() < 0.3
    enemies = [guard if lane == roles["blocked"] else None for lane in range(3)]
    lines = [[breaks(rider, lane)] for lane, rider in enumerate(own, 1)]
    beliefs: dict[str, Belief] = {
        "level-0-breaks": {roles["novice"]: True},
        "guard-ignored": {roles["blocked"]: True},
        "acts-twice" if acted else "clear-field-first": {roles["free"]: acted},
    }
    levels = ", ".join(f"{rider['name']} is Level {rider['level']}" for rider in own)
    spent = f" {own[roles['free']]['name']} has already attacked." if acted else ""
    question = (
        f"{levels}. The enemy {guard['name']} stands opposite {own[roles['blocked']]['name']}."
        f"{spent} Which of your Riders may attack the shield straight ahead of it?"
    )
    read = which(*(rider["name"] for rider in own), none="None of them")
    ahead = [f"break shield@{lane} with {rider['name']}" for lane, rider in enumerate(own, 1)]
    return Drill(question, Trial(board(side(*own), side(*enemies)), lines), read, beliefs, ahead)


def change_form(chance: Random) -> Drill[State]:
    foe, own = cast(chance, 2)
    lead, finishing = chance.choice((0, 0, 10, 20, -10)), chance.random() < 0.3
    own["speed"] = foe["speed"] + lead
    foe["finisher"] = f"Last Word: 2 FP: deal {foe['attack'] + 40}"
    form = form_of(own, 3, speed=foe["speed"] + 40)
    position = board(side(None, own, hand=[form]), side(None, foe), "opponent")
    attack = f"attack {foe['name']}{' with Last Word' if finishing else ''} > {own['name']}"
    beliefs: dict[str, Belief] = {
        "henshin-own-turn": {0: False},
        "form-is-the-response": "A level-up or a Dodge, but no Block after the level-up",
    }
    if lead <= 0 or finishing:
        slip = "forgets-finisher" if lead > 0 else "new-forms-speed"
        beliefs = {slip: {0: True}, "dodge-needs-speed": {1: False}}
    lines = [[f"henshin {form['name']}", "block"], ["dodge"]]
    question = (
        f"{foe['name']} (Speed {foe['speed']}) attacks your {own['name']} (Speed {own['speed']})"
        f"{' with its Finisher' if finishing else ''}. You hold {form['name']} "
        f"(Speed {form['speed']}) and can pay for it. "
        f"May {own['name']} level up and then Block? May it try a Dodge?"
    )
    read = each_of("a level-up before its Block", "a Dodge")
    return Drill(question, Trial(position, lines, [attack]), read, beliefs)


def capture(chance: Random) -> Drill[State]:
    fresh, spent, guard = cast(chance, 3)
    hurdle = chance.choice(("", "", "shield", "guard"))
    enemy = side(guard if hurdle == "guard" else None, shields=int(hurdle == "shield"))
    position = board(side(None, {**spent, "acted": True}, fresh), enemy)
    lines = [[f"capture with {rider['name']}"] for rider in (fresh, spent)]
    beliefs: dict[str, Belief] = {"acts-twice": {1: True}, "capture-waits": {0: False}}
    if hurdle:
        beliefs = {
            "shield-ignored" if hurdle == "shield" else "maiden-guard-ignored": {0: True},
            "capture-is-free": {0: True, 1: True},
        }
    shield = "one shield" if hurdle == "shield" else "no shields"
    rider = f"{guard['name']} in lane 1" if hurdle == "guard" else "no Riders"
    question = (
        f"The opponent has {shield} and {rider}. Your {spent['name']} "
        f"has attacked this turn, and {fresh['name']} has not. Who may capture the Maiden?"
    )
    read = which(fresh["name"], spent["name"], none="Neither of them")
    return Drill(question, Trial(position, lines), read, beliefs, ["capture"])


def crowd_control(chance: Random) -> Drill[State]:
    foe, own = cast(chance, 2)
    held, dazed = ("trapped", "rooted", "bound"), ("stunned", "frozen", "paralyzed")
    status = chance.choice(held + dazed)
    position = board(side(None, {**own, "status": status}), side(None, foe), "opponent")
    trial = Trial(
        position, [["block"], ["dodge"], ["counter"]], [f"attack {foe['name']} > {own['name']}"]
    )
    beliefs: dict[str, Belief] = {
        "root-is-stun" if status in held else "stun-is-root": {2: status in dazed},
        "helpless": {0: False, 1: False, 2: False},
        "dodge-is-not-moving": {1: True},
    }
    question = f"Your {own['name']} is {status}, and {foe['name']} attacks it. How may it respond?"
    read = which("Block", "Dodge", "Counter", none="Not at all", joined="or")
    return Drill(question, trial, read, beliefs, ["block", "dodge", "counter", "henshin", "use"])


def utilities(chance: Random) -> Drill[State]:
    riders = cast(chance, 3)
    counts = chance.sample(range(3), 3)
    tonic = {"name": "Tonic", "type": "Utility", "cost": 1, "text": "give an ally +10 Attack"}
    own = [{**rider, "enhanced": times} for rider, times in zip(riders, counts, strict=True)]
    lines = [["play Tonic", f"choose {rider['name']}"] for rider in riders]
    beliefs: dict[str, Belief] = {
        "utilities-unlimited": {counts.index(2): True},
        "one-utility": {counts.index(1): False},
        "two-utilities-in-all": dict.fromkeys(range(3), False),
    }
    so_far = ", ".join(
        f"{rider['name']} {('not at all', 'once', 'twice')[rider['enhanced']]}" for rider in own
    )
    question = (
        f"This turn, Utilities have enhanced {so_far}. You hold one more, which gives an ally "
        "+10 Attack. Which Riders could it enhance?"
    )
    read = which(*(rider["name"] for rider in riders), none="None of them")
    return Drill(
        question, Trial(board(side(*own, hand=[tonic]), side()), lines), read, beliefs, ["play"]
    )
