"""Effects that go off by themselves, and the limits on how often an effect is used."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutor.engine.effects.model import Skill
from tutor.engine.events import Event, Refusal, cite_if
from tutor.engine.notation import Ref
from tutor.games.renshin.cards import Card
from tutor.games.renshin.field import riders
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.state import PendingEffect, Place
from tutor.games.renshin.survey import SURVEY, all_hold
from tutor.games.renshin.transition import Position, Transition, rider_at

_COUNTED_IN = {"once": "spent", "each-turn": "spent_this_turn"}
_CLAUSES = {
    "Passive": "RS-4.6",
    "Finisher": "RS-4.9",
    "Passive Buff": "RS-13.3",
    "Conditional Buff": "RS-13.4",
    "Effect": "RS-13.5",
}
# The triggers whose moment is not in doubt.
_PLAIN_MOMENTS = ("henshined", "turn-start", "damaged", "defeated", "wins", "breaks")


def clause_of(card: Card, skill: Skill) -> str:
    """The clause that gives this kind of effect its force."""
    kind = card.kind_of(skill)
    if card.type == "Maiden":
        return "RS-13.2" if kind == "Active" else "RS-13.1"
    return _CLAUSES.get(kind, "RS-4.7")


def cited(pending: PendingEffect, *more: str) -> tuple[str, ...]:
    return (clause_of(pending.card, pending.skill), *more)


def _limits(card: Card, skill: Skill) -> dict[str, int]:
    """How many uses the skill has, by the field of a side that counts them."""
    limits = {_COUNTED_IN[t.op]: t.amount for t in skill.timings if t.op in _COUNTED_IN}
    return limits or ({"spent": 1} if card.type == "Maiden" else {})


def use_key(card: Card, skill: Skill) -> str:
    """Limits go by player and card name, not by copy (R51)."""
    title = card.title_of(skill)
    key = card.name if title == card.name else f"{card.name}: {title}"
    # A Maiden's unnamed lines are one ability; any other card's limits each count for themselves.
    twins = [each for each in card.skills if each.timings and card.title_of(each) == title]
    number = twins.index(skill) + 1 if skill in twins and card.type != "Maiden" else 1
    return f"{key} ({number})" if number > 1 else key


def used_up(position: Position, pending: PendingEffect) -> Iterator[Refusal]:
    card, skill = pending.card, pending.skill
    if not skill.timings and card.type != "Maiden":
        return
    for field, most in _limits(card, skill).items():
        used = getattr(position.sides[pending.player], field)
        if not used or used.count(use_key(card, skill)) < most:
            continue
        facts = {"player": pending.player, "skill": card.title_of(skill), "card": card}
        if most > 1:
            span = "game" if field == "spent" else "turn"
            yield Refusal("used-up", cited(pending, "R88"), {**facts, "count": most, "span": span})
        elif field == "spent_this_turn":
            yield Refusal("used-this-turn", cited(pending), facts)
        elif card.type == "Maiden":
            yield Refusal("maiden-spent", cited(pending, "R47"), facts)
        else:
            yield Refusal("used-this-game", ("RS-15.8", "R51"), facts)


@lru_cache(maxsize=256)
def passives_left(
    maiden: Card, spent: tuple[str, ...], spent_this_turn: tuple[str, ...] = ()
) -> tuple[Ref, ...]:
    """The Maiden's Passives that have a use left."""
    uses = {"spent": spent, "spent_this_turn": spent_this_turn}
    return tuple(
        name
        for name, skill in maiden.activated.items()
        if maiden.kind_of(skill) == "Passive"
        and all(
            uses[f].count(use_key(maiden, skill)) < n for f, n in _limits(maiden, skill).items()
        )
    )


def spend(play: Transition, pending: PendingEffect) -> None:
    card, skill, player = pending.card, pending.skill, pending.player
    if not skill.timings and card.type != "Maiden":
        return
    for field, most in _limits(card, skill).items():
        key = use_key(card, skill)
        spent = sorted((*getattr(play.sides[player], field), key))
        play.change(player, **{field: tuple(spent)})
        facts = {"player": player, "skill": card.title_of(skill)}
        if field == "spent" and most > 1:
            play.tell("use-counted", ("RS-15.8", "R88"), **facts, used=spent.count(key), most=most)
        elif field == "spent" and skill.timing("once"):
            play.tell("once-only", ("RS-15.8",), **facts)


def goes_off(play: Transition, pending: PendingEffect) -> bool:
    """Whether a triggered effect's conditions and limits let it happen. If so, it is counted."""
    moment = pending.skill.trigger
    assert moment
    if not all_hold(play, pending):
        return False
    if refusal := next(used_up(play, pending), None):
        if pending.card.fights:
            play.events.append(refusal.as_event())
        return False
    placed = moment.target or moment.opponent or moment.op not in _PLAIN_MOMENTS
    rules = cited(pending, *cite_if(moment.op == "wins", "R57"), *cite_if(placed, "R75"))
    play.tell("triggered", rules + cite_if(play.fired or play.agenda, "R55"), **about(pending))
    spend(play, pending)
    return True


def alert(play: Transition, waiting: Iterable[PendingEffect]) -> None:
    for pending in waiting:
        if goes_off(play, pending):
            play.set_off(pending)


@lru_cache(maxsize=1024)
def _watching(player: int, card: Card, moment: str, lane: int) -> tuple[PendingEffect, ...]:
    return tuple(PendingEffect(player, card, skill, lane) for skill in card.watching[moment])


def _listening(play: Transition, moment: str, first: int) -> list[PendingEffect]:
    """The effects in play that wait for this to happen to another, the `first` player's first."""
    found: list[PendingEffect] = []
    for player in (first, 1 - first):
        side = play.sides[player]
        for card in (play.reality, side.maiden):
            if moment in card.watching:
                found += _watching(player, card, moment, 0)
        for lane, rider in riders(play, player):
            if moment in rider.stack[0].watching:
                found += _watching(player, rider.stack[0], moment, lane)
    return found


def _once_for_the_reality(found: list[PendingEffect]) -> list[PendingEffect]:
    """A Reality is read from both sides, but one happening sets it off once (R75)."""
    return [
        each
        for at, each in enumerate(found)
        if each.card.type != "Reality" or all(each.skill is not other.skill for other in found[:at])
    ]


def announce(play: Transition, moment: str, player: int) -> None:
    """Sets off what cards in play do when this happens to a player."""
    if moment not in hooks_in_play(play):
        return
    found = []
    for pending in _listening(play, moment, player):
        trigger = pending.skill.trigger
        assert trigger
        whose = trigger.word == "each" or trigger.opponent == (pending.player != player)
        if whose and trigger.word in ("", "each", play.phase):
            found.append(pending)
    if found:
        alert(play, _once_for_the_reality(found))


def watchers(play: Transition, moment: str, place: Place) -> list[PendingEffect]:
    """The effects that wait for this to happen to such a Rider. Ask while it is still there."""
    if not (moment in hooks_in_play(play) and (listening := _listening(play, moment, place[0]))):
        return []
    found = [
        pending._replace(last=(place,), spots=(place,))
        for pending in listening
        if (trigger := pending.skill.trigger) and trigger.target
        if SURVEY.covers(play, pending, trigger.target, place)
    ]
    return _once_for_the_reality(found)


def own_effects(play: Transition, moment: str, place: Place) -> list[PendingEffect]:
    card = rider_at(play, place).stack[0]
    if moment not in card.triggered:
        return []
    return [PendingEffect(place[0], card, s, place[1]) for s in card.triggered[moment]]


def fire_rider(play: Transition, moment: str, place: Place) -> None:
    """Something has happened to a Rider that is still there."""
    if moment in rider_at(play, place).stack[0].triggered:
        alert(play, own_effects(play, moment, place))
    if moment in hooks_in_play(play):
        alert(play, watchers(play, moment, place))


def about(pending: PendingEffect) -> dict[str, object]:
    """The facts that name an effect in a sentence."""
    title = pending.card.title_of(pending.skill)
    return {
        "player": pending.player,
        "card": pending.card,
        "skill": title,
        "text": pending.skill.effect,
    }


@lru_cache(maxsize=1024)
def _manual_text(card: Card) -> tuple[Event, ...]:
    return tuple(
        Event("not-automated", (clause_of(card, skill),), {"card": card, "text": skill.text})
        for skill in card.skills
        if not skill.automated
    )


def note_manual_text(play: Transition, card: Card) -> None:
    play.events += _manual_text(card)


@lru_cache(maxsize=1024)
def _on_arrival(player: int, card: Card) -> tuple[Event, ...]:
    passives = (about(PendingEffect(player, card, skill)) for skill in card.continuous)
    return (*(Event("passive-on", ("RS-4.6",), facts) for facts in passives), *_manual_text(card))


def arrive(play: Transition, place: Place) -> None:
    """A card has come into play on top of this slot, so its Passive starts."""
    card = rider_at(play, place).stack[0]
    if card.skills:
        play.events += _on_arrival(place[0], card)
    fire_rider(play, "henshined", place)
