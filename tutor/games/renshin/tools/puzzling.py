"""The puzzles that a Renshin position might hold."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from random import Random

from tutor.engine.chance import Chance
from tutor.engine.notation import PASS, Action
from tutor.engine.wording import plural
from tutor.games.interfaces.puzzling import Aim, Setup, some
from tutor.games.renshin.cards import Card
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.stacking import needs_base
from tutor.games.renshin.state import SHIELDS, Rider, Side, State

# Moving is free and can be taken back, so with it no first move would be wrong.
_ALL_BUT_MOVING = (
    *("henshin", "sacrifice", "attack", "combine", "break", "capture", "use", "play"),
    *("next", "end"),
)
_BLANK_DECK = 20


def _riders(side: Side) -> list[Rider]:
    return [rider for rider in side.field if rider]


def _bare(side: Side, fp: int, hand: Sequence[Card] = ()) -> Side:
    blank = Card.blank()
    return side._replace(
        fp=fp,
        hand=tuple(hand),
        deck=(blank,) * _BLANK_DECK,
        shields=tuple(card and blank for card in side.shields),
        singularity=(),
        realities=(blank, blank),
    )


def _lanes(side: Side) -> list[int]:
    return [lane for lane, rider in enumerate(side.field, 1) if rider]


def _only(side: Side, lanes: Collection[int]) -> Side:
    field = (rider if lane in lanes else None for lane, rider in enumerate(side.field, 1))
    return side._replace(field=tuple(field))


def _near(side: Side, lane: int, most: int, chance: Random) -> Side:
    return _only(side, some([at for at in _lanes(side) if abs(at - lane) <= 1], most, chance))


def _guarded(side: Side) -> Side:
    """An open shield is there for the taking, and asks for no thought."""
    shields = zip(side.shields, side.field, strict=False)
    kept = [card if rider else None for card, rider in shields]
    return side._replace(shields=(*kept, *[None] * (SHIELDS - len(kept))))


def _table(state: State, attacker: Side, defender: Side) -> State:
    sides = (defender, attacker) if state.active else (attacker, defender)
    return state._replace(sides=sides, chance=Chance(), quiet=0, turn=3 + state.active)


def _utilities(side: Side) -> list[Card]:
    return [card for card in dict.fromkeys(side.hand) if card.type == "Utility"]


def _forms(side: Side, riders: Sequence[Rider]) -> list[Card]:
    """The cards in hand that are likely to go on one of these Riders."""
    return [
        card
        for card in dict.fromkeys(side.hand)
        if any(
            card.character == rider.card.character and card.level >= rider.card.level
            for rider in riders
        )
    ]


def _gains(defender: Side, chance: Random) -> list[list[Aim]]:
    shields, names = defender.shields_left, [rider.card.name for rider in _riders(defender)]

    def aim(title: str, text: str, **left: object) -> Aim:
        return Aim(title, f"{text} this turn.", {"reach": {"opponent": left}})

    breaking = []
    for count in range(1, min(shields, 4) + 1):
        what = "the last shield" if shields == 1 else plural(count, "shield")
        breaking.append(aim(f"Break {what}", f"Break {what}", shields=f"at most {shields - count}"))
    removals = [
        [aim(f"Bring down {name}", f"Take {name} off the opponent's field", lacks=name)]
        for name in some([name for name in names if names.count(name) == 1], 1, chance)
    ]
    text = "Take 2 Riders off the opponent's field"
    sweep = aim("Two in one turn", text, riders=f"at most {len(names) - 2}")
    win = Aim("Capture the Maiden", "Win this turn.", {"reach": {"winner": "you"}})
    return [breaking or [win], *([[sweep]] if names[1:] else []), *removals]


def _answers(defender: Side, attack: Action) -> list[list[Aim]]:
    def aim(title: str, text: str, end: dict[str, object]) -> Aim:
        return Aim(title, text, {"until": "attack-ends", "at-end": end})

    name, lane, enemy = attack.target.name, attack.target.lane, attack.subject
    all_stand = {"riders": f"at least {len(_riders(defender))}"}
    unhurt = {**all_stand, "has": {"lane": lane, "damage": 0}}
    survive = aim(f"Save {name}", "Lose no Rider to this attack.", {"you": all_stand})
    text = f"End this attack with no Rider lost, and no damage on your Rider in lane {lane}."
    escape = aim("Not a scratch", text, {"you": unhurt})
    text = f"Lose no Rider to this attack, and take {enemy.name} off the opponent's field."
    punish = aim("Turn the tables", text, {"you": all_stand, "opponent": {"lacks": enemy.name}})
    return [[punish], [survive, escape]]


def _stands(defender: Side) -> list[list[Aim]]:
    def aim(title: str, text: str, **kept: object) -> list[Aim]:
        return [Aim(title, f"{text} for the rest of this turn.", {"keep": {"you": kept}})]

    riders = f"at least {len(_riders(defender))}"
    everyone = aim("Nobody falls", "Lose no Rider", riders=riders)
    if not (shields := defender.shields_left):
        return [[Aim("Guard the Maiden", "Survive this turn.", {"keep": {"winner": "none"}})]]
    return [aim("Hold the line", "Lose no shield", shields=f"at least {shields}"), everyone]


def _preparing(state: State, own: Side, other: Side, chance: Random) -> Iterator[Setup[State]]:
    lane = chance.choice(_lanes(own))
    other = _guarded(_near(other, lane, 2, chance))
    if not _riders(other):
        return
    enemy, pair = _bare(other, chance.randint(0, 1)), _near(own, lane, 2, chance)
    # A lower form could also go to any empty lane, which is more than the budget allows.
    forms = some([card for card in _forms(own, _riders(pair)) if needs_base(card)], 2, chance)
    if forms:
        fp = max(card.cost for card in forms) + chance.randint(0, 2)
        table = _table(state, _bare(pair, fp, forms), enemy)
        yield Setup("prepare", table, state.active, _gains(other, chance), allow=_ALL_BUT_MOVING)


def _attacking(state: State, own: Side, other: Side, chance: Random) -> Iterator[Setup[State]]:
    lane = chance.choice(_lanes(other))
    own = _near(own, lane, 3, chance)
    other = _guarded(_near(other, lane, 2, chance))
    if len(_riders(own)) >= 2 and _riders(other):
        attacker = _bare(
            own, chance.randint(2, 3), some(_utilities(own), chance.randint(0, 1), chance)
        )
        table = _table(state, attacker, _bare(other, chance.randint(0, 1)))
        yield Setup("attack", table, state.active, _gains(other, chance))


def _declared(state: State, attack: Action, chance: Random, *wanted: str) -> tuple[Action, ...]:
    """The moves from an attack to its answer, if nothing comes between and a `wanted` kind of
    answer is then open. Else empty.
    """
    line = [attack]
    while not RULES.responses(state := RULES.apply(state, line[-1])[0]):
        legal = RULES.legal_actions(state)
        if not RULES.attack(state) or state.agenda:
            return ()
        line.append(PASS if PASS in legal else chance.choice(legal))
    open_now = RULES.legal_actions(state)
    return tuple(line) if any(action.verb in wanted for action in open_now) else ()


def _defending(state: State, lane: int, chance: Random) -> Iterator[Setup[State]]:
    own, other = state.sides[state.active], state.sides[seat := 1 - state.active]
    attacker = _bare(_near(own, lane, 3, chance), chance.randint(2, 4))
    other = _near(other, lane, 3, chance)
    forms = some(_forms(other, _riders(_only(other, [lane]))), 2, chance)
    hand = (*forms, *some(_utilities(other), 2, chance))
    fp = max((card.cost for card in forms), default=1) + chance.randint(0, 1)
    table = _table(state, attacker, _bare(other, fp, hand))
    attacks = [
        action
        for action in RULES.legal_actions(table)
        if action.verb in ("attack", "combine") and action.target.lane == lane
    ]
    for attack in some(attacks, 1, chance):
        if opening := _declared(table, attack, chance, "henshin", "use"):
            yield Setup("answer", table, seat, _answers(other, attack), opening)
    # Against a whole turn, with too few Fierce Points to answer every attack.
    other = _guarded(other)
    table = _table(state, attacker, _bare(other, 1, hand[-1:]))
    singles = [action for action in attacks if action.verb == "attack"]
    for attack in some(singles, 1, chance) if len(_riders(attacker)) == 2 else ():
        if opening := _declared(table, attack, chance, "dodge"):
            yield Setup("hold", table, seat, _stands(other), opening)


def setups(state: State, chance: Random) -> Iterator[Setup[State]]:
    own, other = state.sides[state.active], state.sides[1 - state.active]
    if state.turn < 3 or not (_riders(own) and _riders(other)):
        return
    if state.phase == "jingle":
        yield from _preparing(state, own, other, chance)
    elif state.phase == "attack":
        yield from _attacking(state, own, other, chance)
        for lane in some(_lanes(other), 3, chance):
            yield from _defending(state, lane, chance)
