"""Puts effects on the agenda, where they resolve in the order in which they arose."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.effects.model import LONGEST_CHAIN, Skill, Term
from tutor.engine.effects.progress import FRESH, StepProgress
from tutor.engine.events import Refusal, cite_if
from tutor.engine.transition import changed, made
from tutor.games.obsidian.cards import EVENT, GATE, Card
from tutor.games.obsidian.state import PendingEffect, Place
from tutor.games.obsidian.survey import SURVEY, in_play, mentioned
from tutor.games.obsidian.transition import Position, Transition

# The discard that an Event or an Ultimate costs is chosen like a step of its effect.
PAYMENT = Term("pay", amount=1)
_PAYING = StepProgress(PAYMENT)
_CLAUSES = {
    "summoned": "OC-3.2",
    "attacks": "OC-4.1",
    "targeted": "OC-4.1",
    "defends": "OC-4.2",
    "defended": "OC-4.2",
    "wins": "OC-4.3",
    "beaten": "OC-4.3",
    "breaks": "OC-4.4",
    "loses": "OC-4.4",
    "destroyed": "OC-4.3",
    "plays": "OC-5.2",
}
_TURNS = "OC-2.1"
# The moments whose place in a turn or a battle is the tutor's reading.
_PLACED = ("targeted", "defends", "defended", "turn-end")
Watcher = tuple[Skill, PendingEffect]


def effect_of(
    player: int, card: Card, skill: Skill, clause: str, source: Place | None
) -> PendingEffect:
    last = (source,) if source else ()
    return made(PendingEffect, (player, card, skill.steps, (clause,), source, last, None, FRESH))


def _limits(skill: Skill) -> list[Term]:
    return [each for each in skill.timings if each.op != "attacked"]


def use_key(card: Card, skill: Skill) -> str:
    """Limits go by player and card name, not by copy (O42)."""
    limited = [each for each in card.skills if _limits(each)]
    return f"{card.name} ({limited.index(skill) + 1})" if limited[1:] else card.name


def used_up(position: Position, player: int, card: Card, skill: Skill) -> Iterator[Refusal]:
    side = position.sides[player]
    for limit in _limits(skill):
        span, used = ("game", side.used) if limit.op == "once" else ("turn", side.used_this_turn)
        if used.count(use_key(card, skill)) >= limit.amount:
            facts = {"player": player, "card": card.name, "count": limit.amount, "span": span}
            yield Refusal("used-up", (clause_of(card), "O42"), facts)


def clause_of(card: Card) -> str:
    return "OC-5.2" if card.type == EVENT else "OC-3.2"


def _spend(play: Transition, player: int, card: Card, skill: Skill) -> None:
    for limit in _limits(skill):
        name = "used" if limit.op == "once" else "used_this_turn"
        used = sorted((*getattr(play.sides[player], name), use_key(card, skill)))
        play.change(player, **{name: tuple(used)})


def _fire(play: Transition, skill: Skill, effect: PendingEffect) -> None:
    """Conditions are tested now."""
    assert skill.trigger
    player, card, moment = effect.player, effect.card, skill.trigger.op
    facts = {"player": player, "card": card.name, "text": skill.text}
    if not SURVEY.allows(play, effect, skill):
        play.tell("condition-unmet", (*effect.rules, "O21"), **facts)
    elif skill.timings and (refusal := next(used_up(play, player, card, skill), None)):
        play.events.append(refusal.as_event())
    elif play.chain >= LONGEST_CHAIN:
        play.tell("endless", (*effect.rules, "O27"), limit=LONGEST_CHAIN, **facts)
    else:
        forced = moment == "summoned" and not all(step.optional for step in skill.steps)
        reading = ("O17",) if card.type == GATE else cite_if(forced, "O18")
        ahead = play.agenda[1:] or (play.agenda and play.agenda[0].advanced())
        waits = cite_if(ahead or play.fired, "O21")
        placed = cite_if(moment in _PLACED or skill.trigger.target, "O35")
        play.tell("triggers", (*effect.rules, *reading, *waits, *placed), **facts)
        if skill.timings:
            _spend(play, player, card, skill)
        play.set_off(effect)


def trigger(
    play: Transition,
    moment: str,
    player: int,
    card: Card,
    source: Place | None = None,
    attacker: Place | None = None,
    clause: str = "",
) -> None:
    """Queues what the card does when this happens to itself."""
    for skill in card.triggered.get(moment, ()):
        effect = effect_of(player, card, skill, clause or _CLAUSES[moment], source)
        _fire(play, skill, changed(effect, {"attacker": attacker}))


def _listening(play: Transition, moment: str) -> list[Watcher]:
    """The cards in play that wait for this to happen to another, the turn player's first."""
    clause, found = _CLAUSES.get(moment, _TURNS), []
    for player in (play.active, 1 - play.active):
        for card, place in in_play(play, player) if moment in play.sides[player].mentions else ():
            for skill in card.watching.get(moment, ()):
                found.append((skill, effect_of(player, card, skill, clause, place)))
    return found


def announce(play: Transition, moment: str, player: int, attacker: Place | None = None) -> None:
    """Queues what cards in play do when this happens to a player."""
    if not mentioned(play, moment):
        return
    for skill, effect in _listening(play, moment):
        assert skill.trigger
        if skill.trigger.word == "each" or skill.trigger.opponent == (effect.player != player):
            _fire(play, skill, changed(effect, {"attacker": attacker}))


def watchers(play: Transition, moment: str, place: Place) -> list[Watcher]:
    """The effects that wait for this to happen to such an esper. Ask while it is still there."""
    if not mentioned(play, moment):
        return []
    return [
        (skill, effect.about(place))
        for skill, effect in _listening(play, moment)
        if skill.trigger and skill.trigger.target
        if SURVEY.covers(play, effect, skill.trigger.target, place)
    ]


def alert(
    play: Transition,
    waiting: list[Watcher],
    attacker: Place | None = None,
    moves: tuple[tuple[Place, Place | None], ...] = (),
) -> None:
    """Queues the `watchers`, after these espers have moved or left."""
    for skill, effect in waiting:
        for place, to in moves:
            effect = effect.following(place, to)
        _fire(play, skill, changed(effect, {"attacker": attacker}))


def happen(play: Transition, moment: str, place: Place, attacker: Place | None = None) -> None:
    """Something has happened to an esper that is still there."""
    if moment in (card := play.at(place).card).triggered:
        trigger(play, moment, place.player, card, place, attacker)
    if mentioned(play, moment):
        alert(play, watchers(play, moment, place), attacker)


def mention_unautomated(play: Transition, card: Card, slot: str, clause: str) -> None:
    for skill in card.skills:
        if skill.slot == slot and not skill.steps:
            play.tell("not-automated", (clause,), card=card.name, text=skill.text)


def welcome(play: Transition, place: Place, card: Card) -> None:
    """What follows any summon."""
    mention_unautomated(play, card, "effect", "OC-3.2")
    happen(play, "summoned", place)


def lines_in_use(position: Position, card: Card, source: Place | None) -> list[Skill]:
    """The lines of an Event or an Ultimate that would now happen."""
    player = 1 - position.active if position.battle else position.active
    return [
        skill
        for skill in card.activated
        if bool(skill.timing("attacked")) == (player != position.active)
        if not skill.conditions
        or SURVEY.allows(position, effect_of(player, card, skill, "", source), skill)
        if not (skill.timings and any(used_up(position, player, card, skill)))
    ]


def activate(play: Transition, player: int, card: Card, source: Place | None = None) -> None:
    """Queues the payment for an Event or an Ultimate, and then its text."""
    lines = lines_in_use(play, card, source)
    clause, slot = ("OC-5.2", "effect") if card.type == EVENT else ("OC-5.1", "ultimate")
    if costs := card.has_terms and tuple(cost for skill in lines for cost in skill.costs):
        play.queue(PendingEffect(player, card, costs, (clause, "O42"), source))
    play.queue(PendingEffect(player, card, (PAYMENT,), (clause,), progress=_PAYING))
    mention_unautomated(play, card, slot, clause)
    for skill in card.activated:
        if skill not in lines:
            facts = {"player": player, "card": card.name, "text": skill.text}
            unmet = Refusal("condition-unmet", (clause,), facts)
            play.events.append(next(used_up(play, player, card, skill), unmet).as_event())
        elif skill.steps:
            _spend(play, player, card, skill)
            play.queue(effect_of(player, card, skill, clause, source))
