"""A glance across the table: which attacks look as if they would land, and what they would gain.

It goes by the numbers alone, so it only steers the expert's search.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tutor.games.renshin.force import FINISHER_SPEED
from tutor.games.renshin.state import Rider, Side, State
from tutor.games.renshin.strikes import is_finisher
from tutor.games.renshin.survey import stat_of
from tutor.games.renshin.tools.strategy import printed_worth
from tutor.games.renshin.verbs.attacks import ATTACK_COST

SHIELDS = (0, 2.2, 4.8, 8.2, 10.8, 13.2)
_FP = 0.7
_CAPTURE = 40.0


class Strike(NamedTuple):
    attack: int
    true_damage: int
    speed: int
    cost: int


class Fighter(NamedTuple):
    lane: int
    level: int
    attack: int
    defense: int
    speed: int
    stamina: int
    # What one point of its Stamina is worth, and what its fall is worth besides.
    wound: float
    fall: float
    strikes: tuple[Strike, ...]
    # Whether it can still attack, and whether it can be a helper.
    ready: bool
    helps: bool


class Army(NamedTuple):
    riders: tuple[Fighter, ...]
    shields: tuple[int, ...]


class Blow(NamedTuple):
    gain: float
    lanes: tuple[int, ...]
    target: Fighter
    damage: int
    cost: int


def _fighter(alone: State, lane: int, rider: Rider) -> Fighter:
    card, worth = rider.card, printed_worth(rider.card)
    attack, defense, speed = (stat_of(alone, (0, lane), s) for s in ("Attack", "Defense", "Speed"))
    strikes = [Strike(attack, 0, speed, ATTACK_COST)]
    for skill in filter(None, card.strikes.values()):
        step, fast = skill.steps[0], speed + (FINISHER_SPEED if is_finisher(skill) else 0)
        cost = skill.cost("fp")
        true = step.op == "true-damage"
        strikes.append(Strike(0 if true else step.amount, step.amount if true else 0, fast, cost))
    return Fighter(
        lane,
        card.level,
        0 if rider.stunned else attack,
        defense,
        -1 if rider.stunned or rider.rooted else speed,
        rider.stamina,
        0.6 * worth / card.stamina + 0.4,
        0.4 * worth + 0.5,
        tuple(strikes),
        ready=not (rider.acted or rider.stunned),
        helps=not (rider.attacked or rider.stunned),
    )


@lru_cache(maxsize=512)
def _army(alone: State) -> Army:
    side = alone.sides[0]
    riders = (_fighter(alone, at, r) for at, r in enumerate(side.field, 1) if r and r.stamina)
    return Army(tuple(riders), tuple(at for at, card in enumerate(side.shields, 1) if card))


def _next_turn(rider: Rider) -> Rider:
    if not (rider.effects or rider.acted or rider.attacked):
        return rider
    return Rider(rider.stack, rider.damage, tuple(e for e in rider.effects if e.rounds > 1))


def army_of(view: State, player: int, later: bool = False) -> Army:
    """The player's Riders, now or next turn, with what their own side and the Reality add."""
    side = view.sides[player]
    field = tuple(rider and _next_turn(rider) for rider in side.field) if later else side.field
    own = Side(field, 0, (), (), side.shields, (), side.maiden, (), grants=side.grants)
    nobody = Side((None,) * len(side.field), 0, (), (), side.shields, (), side.maiden, ())
    return _army(State((own, nobody), view.reality, 0, view.switches, turn=2, phase="attack"))


@lru_cache(maxsize=256)
def _teams(riders: tuple[Fighter, ...]) -> list[tuple[tuple[int, ...], int, Strike]]:
    """Each way to attack, alone or together: the lanes, the Level and the strike."""
    able = [each for each in riders if each.ready]
    teams: list[tuple[tuple[int, ...], int, Strike]]
    teams = [((each.lane,), each.level, strike) for each in able for strike in each.strikes]
    for team in (*combinations(able, 2), *combinations(able, 3)):
        if team[-1].lane - team[0].lane <= 2:
            firsts = [each.strikes[0] for each in team]
            strike = Strike(*map(sum, zip(*firsts, strict=True)))
            teams.append((tuple(r.lane for r in team), max(r.level for r in team), strike))
    return teams


def _gain(target: Fighter, stamina: int, damage: int) -> float:
    return target.wound * min(damage, stamina) + (target.fall if damage >= stamina else 0)


def blows(own: Army, other: Army, answers: bool) -> list[Blow]:
    """The attacks that no answer in sight stops, best first. With `answers`, the other has FP."""
    found, teams = [], _teams(own.riders)
    for target in other.riders:
        lane = target.lane
        wall = target.defense
        wall += sum(r.defense for r in other.riders if abs(r.lane - lane) == 1 and r.helps)
        for lanes, level, (attack, true_damage, speed, cost) in teams:
            if not true_damage and (attack <= wall or (answers and attack <= target.attack)):
                continue
            if answers and speed <= target.speed:
                continue
            if lanes[1:] and (lanes[0] < lane - 1 or lanes[-1] > lane + 1):
                continue
            damage = true_damage or max(1, abs(level - target.level))
            gain = _gain(target, target.stamina, damage) - _FP * cost
            found.append(Blow(gain, lanes, target, damage, cost))
    return sorted(found, key=lambda blow: -blow.gain / (len(blow.lanes) + 1))


def raid(own: Army, other: Army, fp: int, answers: bool) -> tuple[float, int, tuple[int, ...]]:
    """A turn's attacks, taken greedily: their gain, their cost, and the lanes that they clear."""
    if fp <= 0:
        return 0.0, 0, ()
    gain, left, used = 0.0, fp, set[int]()
    stamina = {each.lane: each.stamina for each in other.riders}
    for _, lanes, target, damage, cost in blows(own, other, answers):
        if cost <= left and stamina[target.lane] > 0 and used.isdisjoint(lanes):
            gain += _gain(target, stamina[target.lane], damage) - _FP * cost
            stamina[target.lane] -= damage
            used.update(lanes)
            left -= cost
    cleared = tuple(lane for lane, each in stamina.items() if each <= 0)
    spare = [r for r in own.riders if r.lane not in used and r.ready]
    shields = len(other.shields)
    unguarded = sum(stamina.get(lane, 0) <= 0 for lane in other.shields)
    if broken := min(unguarded, left, sum(each.level > 0 for each in spare)):
        gain += SHIELDS[shields] - SHIELDS[shields - broken] - _FP * broken
        left -= broken
    elif not shields:
        gain += _CAPTURE if spare and len(cleared) == len(stamina) else 2.0 * len(cleared)
    return gain, fp - left, cleared
