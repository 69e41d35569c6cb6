"""What Renshin's verbs share: the working copy, and paying."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import ClassVar

from tutor.engine.cards import card_named
from tutor.engine.effects.model import Skill, Term
from tutor.engine.effects.text import say_term
from tutor.engine.events import Against, Cause, Event, Refusal
from tutor.engine.notation import Action, Ref
from tutor.engine.verbs import Verb
from tutor.games.renshin.cards import Card
from tutor.games.renshin.flow import settle
from tutor.games.renshin.hand import Hand, hand_of
from tutor.games.renshin.state import Mode, PendingEffect, Place, Rider, State
from tutor.games.renshin.stats import discount, forbidden, use_discounts
from tutor.games.renshin.strikes import is_finisher
from tutor.games.renshin.survey import SURVEY, all_hold, depends_on_aim, meant
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.triggers import clause_of, spend, used_up
from tutor.games.renshin.vocabulary import VOCABULARY


class Move(Verb[State]):
    # What the move is called when it is tried at the wrong moment.
    called: ClassVar[str]

    @abstractmethod
    def make(self, play: Transition, action: Action) -> None: ...

    def apply(self, state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
        play = Transition(state)
        self.make(play, action)
        return settle(play)


class HandMove(Move):
    """A verb whose moves are found in the hand."""

    def legal(self, state: State) -> Iterable[Action]:
        player = mover(state)
        return self.legal_from(state, player, hand_of(state.sides[player].hand))

    @abstractmethod
    def legal_from(self, state: State, player: int, hand: Hand) -> Iterable[Action]:
        """`legal`, given the player to move and that player's hand."""

    def sifted(self, state: State) -> Iterable[Action]:
        """`legal`, found the long way."""
        return super().legal(state)


def mover(position: Position) -> int:
    return position.to_move or 0


def own(position: Position, ref: Ref) -> Place:
    return position.to_move or 0, ref.lane


def in_hand(position: Position, ref: Ref) -> Card:
    return card_named(position.sides[position.to_move or 0].hand, ref)


def price(fp: int, stamina: int = 0) -> str:
    if fp and stamina:
        return f"{fp} FP + {stamina} Stamina"
    return f"{fp} FP" if fp else f"{stamina} Stamina" if stamina else "free"


@lru_cache(maxsize=64)
def paid(fp: int, stamina: int = 0) -> str:
    return price(fp, stamina) if fp or stamina else "nothing"


def too_dear(position: Position, cost: int) -> bool:
    return cost > position.sides[position.to_move or 0].fp


def afford(position: Position, what: object, cost: int, *rules: str) -> Against:
    player = position.to_move or 0
    if cost <= (fp := position.sides[player].fp):
        return ()
    facts = {"what": what, "cost": cost, "player": player, "fp": fp}
    return (Refusal("too-costly", rules, facts, Cause.COST),)


def held_fast(rider: Rider, doing: str, *rules: str) -> Against:
    """Both groups of crowd control keep a Rider from moving."""
    if rider.effects and (status := rider.stunned or rider.rooted):
        facts = {"rider": rider.card, "status": status, "doing": doing}
        return (Refusal("held", ("RS-14.3" if rider.stunned else "RS-14.2", *rules), facts),)
    return ()


def _spendings(skill: Skill) -> tuple[str, ...]:
    return ("skills", "Finishers") if is_finisher(skill) else ("skills",)


def skill_fp(position: Position, player: int, skill: Skill) -> int:
    fp = skill.cost("fp")
    for spending in _spendings(skill) if fp else ():
        fp -= discount(position, player, spending)
    return max(0, fp)


def _condition_refusals(position: Position, pending: PendingEffect) -> Iterator[Refusal]:
    if not all_hold(position, pending):
        card, skill = pending.card, pending.skill
        facts = {"skill": card.title_of(skill), "text": skill.text}
        yield Refusal("condition-unmet", (clause_of(card, skill),), facts)


def aim_refusals(
    position: Position, place: Place, skill: Skill | None, *aim: Place
) -> Iterator[Refusal]:
    """What card text has against this Rider striking these."""
    if not skill:
        return
    card, wanted = rider_at(position, place).card, skill.steps[0].target
    if wanted or skill.conditions:
        pending = PendingEffect(place[0], card, skill, place[1], aim=aim)
        if depends_on_aim(skill):
            yield from _condition_refusals(position, pending)
        fitting = (SURVEY.covers(position, pending, wanted, each) for each in aim if wanted)
        if wanted and wanted.pick != "around" and not any(fitting):
            facts = {"skill": card.title_of(skill), "text": skill.text}
            yield Refusal("wrong-target", (clause_of(card, skill),), facts)


def further_costs(skill: Skill) -> tuple[Term, ...]:
    """The costs that are paid with cards, and so with a pick."""
    return tuple([cost for cost in skill.costs if cost.op not in ("fp", "stamina")])


def _unpaid(position: Position, pending: PendingEffect) -> Iterator[Term]:
    # A card that is used from the hand cannot also be discarded to pay for itself.
    held = not pending.lane and pending.card.type != "Maiden"
    spare = len(position.sides[pending.player].hand) - held
    taken: list[Place] = []
    for cost in further_costs(pending.skill):
        if cost.target:
            places = [at for at in meant(position, pending, cost.target) if at not in taken]
            taken += places[: cost.target.number]
            if len(places) < cost.target.number:
                yield cost
        elif (spare := spare - cost.amount) < 0:
            yield cost


def queue_costs(play: Transition, pending: PendingEffect) -> None:
    """They are paid before anything else happens. Any steps before an attack come next."""
    if early := pending.skill.before:
        # On the opponent's turn, the skill's target is the attacker.
        mode: Mode = "" if pending.player == play.active else "counter"
        skill = pending.skill._replace(steps=early, before=())
        play.agenda = (pending._replace(skill=skill, mode=mode), *play.agenda)
    if costs := further_costs(pending.skill):
        paying = pending._replace(
            skill=pending.skill._replace(steps=costs), mode="", answerable=False
        )
        play.agenda = (paying, *play.agenda)


def price_of(fp: int, skill: Skill | None) -> str:
    """For a button: the Fierce Points, with whatever else the skill asks."""
    text = price(fp, skill.cost("stamina") if skill else 0)
    more = [say_term(VOCABULARY, "cost", cost) for cost in further_costs(skill)] if skill else []
    return " + ".join(more if more and text == "free" else [text, *more])


def limit_refusals(position: Position, pending: PendingEffect) -> Iterator[Refusal]:
    """What the card's own text puts in the way, its price in Fierce Points apart."""
    yield from used_up(position, pending)
    card, skill = pending.card, pending.skill
    if skill.conditions and not depends_on_aim(skill):
        yield from _condition_refusals(position, pending)
    if pending.lane:
        place = (pending.player, pending.lane)
        yield from forbidden(position, place, "RS-4.7", "use skills")
    if not skill.costs:
        return
    for unpaid in _unpaid(position, pending) if further_costs(skill) else ():
        facts = {"skill": card.title_of(skill), "cost": say_term(VOCABULARY, "cost", unpaid)}
        yield Refusal("cost-unpaid", (clause_of(card, skill), "R86"), facts, Cause.COST)
    if pending.lane and (cost := skill.cost("stamina")):
        left = rider_at(position, (pending.player, pending.lane)).stamina
        if cost >= left:
            facts = {"skill": card.title_of(skill), "rider": card.name, "cost": str(cost)}
            yield Refusal("last-stamina", ("RS-4.7", "R27"), {**facts, "left": left}, Cause.COST)


def assist_only_refusals(rider: Rider, skill: Skill) -> Against:
    if skill.timings and skill.timing("assist"):
        return (Refusal("assists-only", ("RS-9.16",), {"skill": rider.card.title_of(skill)}),)
    return ()


def pay_for(play: Transition, pending: PendingEffect, extra: int = 0) -> str:
    """Pays a skill's printed cost, and returns that in words."""
    fp, stamina = (
        skill_fp(play, pending.player, pending.skill) + extra,
        pending.skill.cost("stamina"),
    )
    play.pay(pending.player, fp)
    for spending in _spendings(pending.skill) if pending.skill.cost("fp") else ():
        use_discounts(play, pending.player, spending)
    if stamina:
        place = (pending.player, pending.lane)
        play.mark(place, damage=rider_at(play, place).damage + stamina)
        if pending.card.responds_to("damaged"):
            play.tell("cost-is-no-damage", ("RS-4.7", "R58"), rider=pending.card)
    spend(play, pending)
    if further_costs(pending.skill) and not (fp or stamina):
        return "no FP"
    return paid(fp, stamina)


def group_of(ref: Ref) -> str:
    """The heading under which a card's buttons stand."""
    if ref.lane:
        return f"{ref.name} (lane {ref.lane})"
    return f"{ref.name} ({ref.tag}, in hand)" if ref.tag else f"{ref.name} (in hand)"
