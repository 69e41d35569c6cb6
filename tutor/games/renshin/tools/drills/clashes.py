"""Drills on who is hurt in a clash, and by how much. The learner is always the one attacked."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tutor.engine.wording import listed
from tutor.games.interfaces.drills import Belief, Drill, Reader, Trial, reached
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.state import State
from tutor.games.renshin.tools.drills.cast import Rider, board, cast, form_of, side

_UNHURT = "Nobody is hurt"


def _loses(*losses: tuple[Rider, int]) -> str:
    said = [f"{rider['name']} loses {amount}" for rider, amount in losses if amount]
    return f"{listed(said)} Stamina" if said else _UNHURT


def _harm(*riders: Rider) -> Reader[State]:
    def read(ends: Sequence[State | None]) -> str:
        if ends[0] is None:
            return "That response is not allowed"
        left = {p["name"]: p["stamina"] for player in (0, 1) for p in RULES.pieces(ends[0], player)}
        return _loses(*((r, r["stamina"] - int(left.get(r["name"], 0))) for r in riders))

    return read


def _clash(foe: Rider, own: Rider, response: str, skill: str = "") -> Trial:
    attack = f"attack {foe['name']}{skill and ' with '}{skill} > {own['name']}"
    return Trial(board(side(None, own), side(None, foe), "opponent"), [[response]], [attack])


def _pair(chance: Random, theirs: str, yours: str, gaps: Sequence[int]) -> tuple[Rider, Rider]:
    """An attacker, and a defender whose stat falls short of the attacker's by one of `gaps`."""
    foe, own = cast(chance, 2)
    foe |= {"level": chance.randint(1, 4), theirs: 10 * chance.randint(5, 7)}
    own |= {"level": chance.randint(0, 3), yours: foe[theirs] - chance.choice(gaps)}
    return foe, own


def _meeting(foe: Rider, theirs: str, own: Rider, yours: str, verb: str, how: str = "") -> str:
    return (
        f"{foe['name']} (Level {foe['level']}, {theirs.title()} {foe[theirs]}) attacks{how}. Your "
        f"{own['name']} (Level {own['level']}, {yours.title()} {own[yours]}) {verb}. What happens?"
    )


def _wrong_amounts(loser: Rider, winner: Rider, margin: int) -> dict[str, Belief]:
    """What people take the damage to be, once they have the loser right."""
    beliefs: dict[str, Belief] = {"subtracts": _loses((loser, margin // 10))}
    if loser["level"] == winner["level"]:
        beliefs["no-minimum"] = _UNHURT
    return {
        **beliefs,
        "always-one": _loses((loser, 1)),
        "winners-level": _loses((loser, winner["level"] or 1)),
    }


def block(chance: Random) -> Drill[State]:
    foe, own = _pair(chance, "attack", "defense", (0, 0, 20, 30, 40, -10))
    gap = foe["attack"] - own["defense"]
    beliefs = _wrong_amounts(own, foe, gap) if gap > 0 else {}
    if gap == 0:
        beliefs["tie-to-attacker"] = _clash(foe, {**own, "defense": own["defense"] - 1}, "block")
        beliefs["tie-hurts-both"] = _loses((own, 1), (foe, 1))
    if gap <= 0:
        beliefs["block-hits-back"] = _loses((foe, 1))
        beliefs["block-chips"] = _loses((own, 1))
    question = _meeting(foe, "attack", own, "defense", "Blocks")
    return Drill(question, _clash(foe, own, "block"), _harm(own, foe), beliefs)


def dodge(chance: Random) -> Drill[State]:
    foe, own = _pair(chance, "speed", "speed", (0, 0, 0, 20, 30, 40))
    own["defense"] = foe["attack"] + 10
    gap = foe["speed"] - own["speed"]
    if gap:
        beliefs = {"dodge-then-block": _clash(foe, own, "block"), **_wrong_amounts(own, foe, gap)}
    else:
        beliefs = {
            "tie-to-attacker": _clash(foe, {**own, "speed": own["speed"] - 1}, "dodge"),
            "tie-hurts-both": _loses((own, 1), (foe, 1)),
            "dodge-needs-speed": "That response is not allowed",
        }
    question = _meeting(foe, "speed", own, "speed", "Dodges")
    return Drill(question, _clash(foe, own, "dodge"), _harm(own, foe), beliefs)


def finisher(chance: Random) -> Drill[State]:
    foe, own = _pair(chance, "speed", "speed", (0, -10, -20, -20, -30, -40))
    foe["finisher"] = f"Last Word: 2 FP: deal {foe['attack'] + 40}"

    def against(speed: int) -> Trial:
        return _clash({**foe, "speed": speed}, own, "dodge", "Last Word")

    beliefs: dict[str, Belief] = {
        "forgets-finisher": against(foe["speed"] - 30),
        "finisher-undodgeable": "That response is not allowed",
        "tie-to-attacker": against(foe["speed"] + 1),
        "finisher-kills": _loses((own, own["stamina"])),
    }
    question = _meeting(foe, "speed", own, "speed", "Dodges", " with its Finisher")
    return Drill(question, against(foe["speed"]), _harm(own, foe), beliefs)


def counter(chance: Random) -> Drill[State]:
    foe, own = _pair(chance, "attack", "attack", (0, 0, 20, 30, -20, -30))
    gap = foe["attack"] - own["attack"]
    beliefs: dict[str, Belief] = {
        "counter-tie-is-safe": _UNHURT,
        "tie-to-attacker": _clash(foe, {**own, "attack": own["attack"] - 1}, "counter"),
        "counter-tie-wins": _clash(foe, {**own, "attack": own["attack"] + 1}, "counter"),
    }
    if gap:
        loser, winner = (own, foe) if gap > 0 else (foe, own)
        both = _loses((own, 1), (foe, 1))
        beliefs = {"counter-hurts-both": both, **_wrong_amounts(loser, winner, abs(gap))}
    question = _meeting(foe, "attack", own, "attack", "Counters")
    return Drill(question, _clash(foe, own, "counter"), _harm(own, foe), beliefs)


def combination(chance: Random) -> Drill[State]:
    high, low, own = cast(chance, 3)
    high["level"], own["level"] = chance.randint(3, 4), chance.randint(0, 1)
    own["defense"] = max(high["attack"], low["attack"]) + chance.choice((0, 10))

    def trial(first: Rider, second: Rider) -> Trial:
        opening = [f"combine {first['name']} > {own['name']}", f"join {second['name']}"]
        return Trial(board(side(None, own), side(first, second), "opponent"), [["block"]], opening)

    beliefs: dict[str, Belief] = {
        "attacks-apart": trial(high, {**low, "attack": 0}),
        "levels-add": trial({**high, "level": high["level"] + low["level"]}, low),
        "lowest-level": trial({**high, "level": low["level"]}, low),
        "always-one": _loses((own, 1)),
    }
    foes = listed([f"{r['name']} (Level {r['level']}, Attack {r['attack']})" for r in (high, low)])
    question = (
        f"{foes} make a Combination Attack. Your {own['name']} (Level {own['level']}, "
        f"Defense {own['defense']}) Blocks. What happens?"
    )
    return Drill(question, trial(high, low), _harm(own, high, low), beliefs)


def group_block(chance: Random) -> Drill[State]:
    foe, own, helper = cast(chance, 3)
    foe["level"], helper["level"] = chance.randint(3, 4), chance.randint(0, 2)
    foe["attack"] = own["defense"] + helper["defense"] + chance.choice((0, 10, 20))

    def trial(ally: Rider) -> Trial:
        position = board(side(ally, own), side(None, foe), "opponent")
        attack = f"attack {foe['name']} > {own['name']}"
        return Trial(position, [[f"block with {ally['name']}"]], [attack])

    alone = trial(helper)._replace(lines=[["block"]])
    beliefs: dict[str, Belief] = {
        "best-defense-only": trial({**helper, "defense": 0}),
        "helper-is-safe": alone,
        "helper-takes-it": _loses((helper, 1)),
    }
    if foe["attack"] > own["defense"] + helper["defense"]:
        beliefs["one-each"] = _loses((own, 1), (helper, 1))
    else:
        beliefs["tie-to-attacker"] = trial({**helper, "defense": helper["defense"] - 1})
        beliefs["block-hits-back"] = _loses((foe, 1))
        del beliefs["helper-is-safe"]
    both = listed(
        [f"{r['name']} (Level {r['level']}, Defense {r['defense']})" for r in (own, helper)]
    )
    question = (
        f"{foe['name']} (Level {foe['level']}, Attack {foe['attack']}) attacks {own['name']}. "
        f"Your {both} Block together. What happens?"
    )
    return Drill(question, trial(helper), _harm(own, helper, foe), beliefs)


def true_damage(chance: Random) -> Drill[State]:
    foe, own = cast(chance, 2)
    amount, response = chance.randint(2, 3), chance.choice(("block", "block", "counter", "dodge"))
    own |= {"defense": 10 * chance.randint(6, 9), "attack": 10 * chance.randint(4, 6)}
    own["speed"] = foe["speed"] + chance.choice((-10, 10))

    def trial(strike: str) -> Trial:
        return _clash({**foe, "ability": f"Needle: 1 FP: deal {strike}"}, own, response, "Needle")

    beliefs: dict[str, Belief] = {
        "true-is-ordinary": trial(str(10 * amount)),
        "true-uses-levels": _clash({**foe, "attack": 999}, own, response),
        "true-unanswerable": "That response is not allowed",
    }
    if response == "dodge":
        beliefs["true-always-lands"] = _loses((own, amount))
    if response == "counter":
        beliefs["true-counter-fails"] = _loses((own, amount))
    question = (
        f"{foe['name']} (Level {foe['level']}, Speed {foe['speed']}) attacks with {amount} True "
        f"Damage. Your {own['name']} (Level {own['level']}, Attack {own['attack']}, Defense "
        f"{own['defense']}, Speed {own['speed']}) wants to {response.title()}. What happens?"
    )
    return Drill(question, trial(f"{amount} true damage"), _harm(own, foe), beliefs)


def defeat(chance: Random) -> Drill[State]:
    foe, base = cast(chance, 2)
    top = form_of(base, 3, stamina=chance.randint(3, 5))
    under = [form_of(base, 2), form_of(base, 1)][: chance.randint(1, 2)]
    left = chance.choice((1, 1, 2))
    foe |= {"level": chance.randint(3, 4), "attack": top["defense"] + 20}

    def trial(more: int = 0, level: int = foe["level"]) -> Trial:
        own = {"card": top, "under": under, "damage": top["stamina"] - left - more}
        position = board(side(None, own), side(None, {**foe, "level": level}), "opponent")
        return Trial(position, [["block"]], [f"attack {foe['name']} > {top['name']}"])

    def read(ends: Sequence[State | None]) -> str:
        for piece in RULES.pieces(reached(ends[0]), 0):
            return f"It stays, with {piece['stamina']} Stamina"
        fallen = RULES.tallies(reached(ends[0]), 0)["singularity"]
        return f"It falls: {fallen} cards go to the Singularity"

    beliefs: dict[str, Belief] = {
        "top-card-only": f"Only the top card goes, and {under[0]['name']} fights on",
        "zero-survives": "It stays, with 0 Stamina",
    }
    if left > 1:
        beliefs["beaten-is-defeated"] = trial(more=left - 1)
        del beliefs["zero-survives"], beliefs["top-card-only"]
    if foe["level"] == top["level"]:
        beliefs["no-minimum"] = f"It stays, with {left} Stamina"
    question = (
        f"Your {top['name']} (Level 3, {left} Stamina left) is a stack of {len(under) + 1} cards. "
        f"Its Defense of {top['defense']} Blocks {foe['name']} (Level {foe['level']}, "
        f"Attack {foe['attack']}). What becomes of it?"
    )
    return Drill(question, trial(), read, beliefs)
