"""How effects read an Obsidian position: targets, conditions, and the text that is in force."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from tutor.engine.effects.model import SELF, Target, Term
from tutor.engine.effects.progress import Standing, key_of
from tutor.engine.effects.survey import Survey
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.state import DEFENDING, GATES, PendingEffect, Place, place_at
from tutor.games.obsidian.transition import Position

Line = tuple[PendingEffect, Standing]


class _Survey(Survey[Position, PendingEffect, Place]):
    def places(self, position: Position, player: int, side: str) -> list[Place]:
        owners = (
            (player, 1 - player) if side == "any" else (1 - player if side == "enemy" else player,)
        )
        places = []
        for owner in owners:
            for esper in position.sides[owner].field:
                places.append(place_at(owner, esper.slot))
        return places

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
        value = card.at if stat == "AT" else card.hp
        for _, amount in bonuses(position, place, stat):
            value += amount
        return max(0, value)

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


def in_play(position: Position, player: int) -> list[tuple[Card, Place | None]]:
    """A player's espers and standing gates."""
    side = position.sides[player]
    espers = [(esper.card, place_at(player, esper.slot)) for esper in side.field]
    return [*espers, *((side.gate_cards[number - 1], None) for number in side.gates)]


def mentioned(position: Position, op: str) -> bool:
    """Whether a card on the table has such a standing step, or waits for such a trigger."""
    first, second = position.sides
    return op in first.mentions or op in second.mentions


@lru_cache(maxsize=4096)
def _lines(player: int, card: Card, place: Place | None, key: tuple[str, str]) -> list[Line]:
    effect = PendingEffect(player, card, (), (), place, (place,) if place else ())
    return [(effect, line) for line in card.standing[key]]


@lru_cache(maxsize=64)
def _any_has_text(gates: tuple[Card, ...]) -> bool:
    return any(card.standing for card in gates)


def standing(position: Position, op: str, word: str = "") -> list[Line]:
    """The steps of this kind on the cards in play, whether or not they hold just now."""
    key, found = (op, word), []
    for player in (0, 1):
        if op not in (side := position.sides[player]).mentions:
            continue
        for esper in side.field:
            if key in esper.card.standing:
                found += _lines(player, esper.card, place_at(player, esper.slot), key)
        for number in side.gates if _any_has_text(side.gate_cards) else ():
            if key in (card := side.gate_cards[number - 1]).standing:
                found += _lines(player, card, None, key)
    return found


def _for_defender(card: Card, place: Place, key: tuple[str, str], lines: list[Line]) -> list[Line]:
    """It is not on the battlefield, so only its own text and text about defenders reach it."""
    own = _lines(place.player, card, place, key) if key in card.standing else []
    return [each for each in own if each[1].step.target == SELF] + [
        each for each in lines if (target := each[1].step.target) and target.state == "defending"
    ]


def texts_on(position: Position, place: Place, op: str, word: str = "") -> list[tuple[str, Term]]:
    """Each step of this kind that now applies to an esper, with the name of its source."""
    esper, (first, second) = position.at(place), position.sides
    if not (
        esper.grants or op in first.mentions or op in second.mentions or op in esper.card.mentions
    ):
        return []
    lines, found = standing(position, op, word), []
    for grant in esper.grants:
        if not grant.waits and key_of(grant.step) == (op, word):
            found.append((grant.source, grant.step))
    if place.slot == DEFENDING and (lines or esper.card.standing):
        lines = _for_defender(esper.card, place, (op, word), lines)
    for effect, line in lines:
        if step := SURVEY.in_force(position, effect, line, place):
            hostile = effect.player != place.player and op != "immune"
            if not (hostile and source_of(position, place, "immune")):
                found.append((effect.card.name, step))
    return found


def source_of(position: Position, place: Place, op: str, word: str = "") -> str:
    """The first card whose text of this kind applies to an esper, or ""."""
    texts = texts_on(position, place, op, word)
    return texts[0][0] if texts else ""


def texts_for(position: Position, player: int, op: str, word: str = "") -> list[tuple[str, Term]]:
    """As `texts_on`, for the steps that are about a player."""
    found = []
    for grant in position.sides[player].grants:
        if key_of(grant.step) == (op, word):
            found.append((grant.source, grant.step))
    for effect, line in standing(position, op, word):
        if effect.player == player and (step := SURVEY.in_force(position, effect, line, None)):
            found.append((effect.card.name, step))
    return found


def own_text(position: Position, player: int, card: Card, op: str, word: str = "") -> list[Term]:
    """The steps of this kind that now hold for a card in the hand."""
    if op not in card.mentions or (op, word) not in card.standing:
        return []
    steps = (
        SURVEY.in_force(position, effect, line._replace(step=line.step._replace(target=None)), None)
        for effect, line in _lines(player, card, None, (op, word))
    )
    return list(filter(None, steps))


def bonuses(position: Position, place: Place, short: str) -> list[tuple[str, int]]:
    """Each change to an esper's AT or HP, with its source."""
    esper, found = position.at(place), []
    for each in esper.modifiers:
        if each.stat == short:
            found.append((each.source, each.amount))
    side = position.sides[place.player]
    boosted = mentioned(position, "boost") or "boost" in esper.card.mentions
    texts = texts_on(position, place, "boost", short) if boosted else []
    if short == "HP" and place.slot == DEFENDING and (side.grants or "guard" in side.mentions):
        texts += texts_for(position, place.player, "guard")
    for source, step in texts:
        found.append((source, step.amount))
    return found
