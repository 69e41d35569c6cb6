"""How effects read an Obsidian position: targets, conditions, and the text that is in force."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tutor.engine.effects.model import Target, Term
from tutor.engine.effects.progress import Standing, key_of
from tutor.engine.effects.survey import Survey
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.state import DEFENDING, GATES, PendingEffect, Place
from tutor.games.obsidian.transition import Position

Line = tuple[PendingEffect, Standing]


class _Survey(Survey[Position, PendingEffect, Place]):
    def places(self, position: Position, player: int, side: str) -> list[Place]:
        owners = (player, 1 - player) if side == "any" else (player ^ (side == "enemy"),)
        return [Place(at, esper.slot) for at in owners for esper in position.sides[at].field]

    def meant(self, position: Position, effect: PendingEffect, target: Target) -> list[Place]:
        if target.state != "defending":
            return super().meant(position, effect, target)
        defenders = self.fixed(position, effect, "defender")
        return [place for place in defenders if self.covers(position, effect, target, place)]

    def fixed(self, position: Position, effect: PendingEffect, pick: str) -> list[Place]:
        if pick == "self":
            return [effect.source] if effect.source else []
        if pick == "it":
            return list(effect.last)
        battle = position.battle
        if pick == "defender":
            return [Place(1 - position.active, DEFENDING)] if battle and battle.defender else []
        attacker = effect.attacker or (battle and Place(position.active, battle.slot))
        return [attacker] if attacker else []

    def card_at(self, position: Position, place: Place) -> Card:
        return position.at(place).card

    def is_in(self, position: Position, place: Place, state: str) -> bool:
        if state == "attacking":
            return position.battle is not None and place == (position.active, position.battle.slot)
        if state == "defending":
            return place.slot == DEFENDING
        return position.at(place).rested == (state == "rested")

    def number(self, position: Position, place: Place, stat: str) -> int:
        card = position.at(place).card
        if stat == "cost":
            return card.cost
        changes = sum([amount for _, amount in bonuses(position, place, stat)])
        return max(0, (card.at if stat == "AT" else card.hp) + changes)

    def tally(self, position: Position, player: int, name: str) -> int:
        side = position.sides[player]
        if name == "lost":
            return GATES - len(side.gates)
        if name == "sacrifices":
            return len(side.ready) + len(side.rested)
        zones = {"defences": "gates", "pieces": "field", "pile": "grave"}
        return len(getattr(side, zones.get(name, name)))

    def pile(self, position: Position, player: int) -> Sequence[Card]:
        return position.sides[player].grave


SURVEY = _Survey()


@lru_cache(maxsize=256)
def gates_with_text(cards: tuple[Card, ...]) -> tuple[tuple[int, Card], ...]:
    return tuple((number, card) for number, card in enumerate(cards, 1) if card.skills)


def _lines(player: int, card: Card, place: Place | None, key: tuple[str, str]) -> list[Line]:
    effect = PendingEffect(player, card, (), (), place, (place,) if place else ())
    return [(effect, line) for line in card.standing[key]]


def standing(position: Position, op: str, word: str = "") -> list[Line]:
    """The steps of this kind on the cards in play, whether or not they hold just now."""
    key, found = (op, word), []
    for player, side in enumerate(position.sides):
        for esper in side.field:
            if key in esper.card.standing:
                found += _lines(player, esper.card, Place(player, esper.slot), key)
        for number, card in gates_with_text(side.gate_cards):
            if key in card.standing and number in side.gates:
                found += _lines(player, card, None, key)
    return found


def _for_defender(position: Position, place: Place, op: str, word: str) -> list[Line]:
    """It is not on the battlefield, so only its own text and text about defenders reach it."""
    card = position.at(place).card
    own = _lines(place.player, card, place, (op, word)) if (op, word) in card.standing else []
    return [
        *(each for each in own if each[1].step.target == Target("self")),
        *(
            (effect, line)
            for effect, line in standing(position, op, word)
            if line.step.target and line.step.target.state == "defending"
        ),
    ]


def _printed(position: Position, place: Place, op: str, word: str) -> Iterator[tuple[str, Term]]:
    if place.slot == DEFENDING:
        lines = _for_defender(position, place, op, word)
    else:
        lines = standing(position, op, word)
    for effect, line in lines:
        if step := SURVEY.in_force(position, effect, line, place):
            hostile = effect.player != place.player and op != "immune"
            if not (hostile and source_of(position, place, "immune")):
                yield effect.card.name, step


def texts_on(position: Position, place: Place, op: str, word: str = "") -> list[tuple[str, Term]]:
    """Each step of this kind that now applies to an esper, with the name of its source."""
    grants = [each for each in position.at(place).grants if not each.waits]
    given = [(each.source, each.step) for each in grants if key_of(each.step) == (op, word)]
    return [*given, *_printed(position, place, op, word)]


def source_of(position: Position, place: Place, op: str, word: str = "") -> str:
    """The first card whose text of this kind applies to an esper, or ""."""
    return next((source for source, _ in texts_on(position, place, op, word)), "")


def texts_for(position: Position, player: int, op: str, word: str = "") -> list[tuple[str, Term]]:
    """As `texts_on`, for the steps that are about a player."""
    grants = position.sides[player].grants
    found = [(each.source, each.step) for each in grants if key_of(each.step) == (op, word)]
    for effect, line in standing(position, op, word):
        if effect.player == player and (step := SURVEY.in_force(position, effect, line, None)):
            found.append((effect.card.name, step))
    return found


def bonuses(position: Position, place: Place, short: str) -> list[tuple[str, int]]:
    """Each change to an esper's AT or HP, with its source."""
    esper = position.at(place)
    found = [(each.source, each.amount) for each in esper.modifiers if each.stat == short]
    steps = list(_printed(position, place, "boost", short))
    if short == "HP" and place.slot == DEFENDING:
        steps += texts_for(position, place.player, "guard")
    return found + [(source, step.amount) for source, step in steps]
