"""What card text does to a player's prices, and what it forbids a Rider."""

from __future__ import annotations

from tutor.engine.effects.model import Term
from tutor.engine.effects.progress import key_of
from tutor.engine.events import Against, Refusal
from tutor.games.renshin.cards import BENDS_RULES, CHANGES_PRICES, Card
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.state import Place
from tutor.games.renshin.survey import own_text, texts_for, texts_on
from tutor.games.renshin.transition import Position, Transition, rider_at

STATS = {"Attack": "RS-4.1", "Defense": "RS-4.2", "Speed": "RS-4.3"}


def prices_may_change(position: Position) -> bool:
    return CHANGES_PRICES in hooks_in_play(position)


def has_narrow_discount(position: Position, player: int) -> bool:
    """Whether some discount is only for cards of one kind."""
    texts = (
        texts_for(position, player, "discount", "Henshins") if prices_may_change(position) else ()
    )
    return any(text.step.traits for text in texts)


def _fits(card: Card | None, step: Term) -> bool:
    return card.has(step.traits) if card else not step.traits


def discount(position: Position, player: int, spending: str, card: Card | None = None) -> int:
    """How much less the player pays for "Henshins", "skills" and so on; more, if negative."""
    saved = 0
    if CHANGES_PRICES in hooks_in_play(position):
        for text in texts_for(position, player, "discount", spending):
            saved += text.step.amount if _fits(card, text.step) else 0
        for text in texts_for(position, 1 - player, "surcharge", spending):
            saved -= text.step.amount
    for effect in position.sides[player].effects:
        if effect.word == spending:
            saved += effect.amount
    if card and card.works_in_hand:
        for text in own_text(position, player, card, "cheaper"):
            saved += text.step.amount
    return saved


def use_discounts(play: Transition, player: int, spending: str, card: Card | None = None) -> None:
    """A discount on the next such payment ends with this one."""
    if grants := play.sides[player].grants:
        waiting = (g for g in grants if g.waits and key_of(g.step) == ("discount", spending))
        used = [each for each in waiting if _fits(card, each.step)]
        play.change(player, grants=tuple(each for each in grants if each not in used))
        for each in used:
            play.tell("discount-used", ("RS-4.4", "R79"), source=each.source)


def forbidden(position: Position, place: Place, rule: str, *deeds: str) -> Against:
    """Text that says the Rider cannot do one of these things."""
    if BENDS_RULES not in hooks_in_play(position):
        return ()
    against: Against = ()
    for deed in deeds:
        for text in texts_on(position, place, "cannot", deed)[:1]:
            facts = {"rider": rider_at(position, place).card, "deed": deed, "source": text.source}
            against += (Refusal("forbidden", (rule, "R77"), facts),)
    return against
