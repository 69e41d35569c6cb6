"""What the table draws for Obsidian."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.cards import HIDDEN
from tutor.engine.effects.grants import Grant, mark_of, text_of, time_left
from tutor.engine.events import Event
from tutor.engine.playmat import CardLine, Face, Half, Pile, Playmat, Row, Spot, Stat
from tutor.engine.stalemate import HOUSE_RULE, QUIET_TURNS
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.choices import question
from tutor.games.obsidian.phases import PHASE
from tutor.games.obsidian.spots import esper_spot, gate_spot, pile_spot
from tutor.games.obsidian.state import DEFENDING, HALTED, Esper, Place, State
from tutor.games.obsidian.stats import printed_stat, stat
from tutor.games.obsidian.transition import lasting
from tutor.games.obsidian.vocabulary import VOCABULARY


def face(card: Card) -> Face:
    lines = []
    for text in card.texts:
        used = "used" if card.spent and text.slot == "ultimate" else ""
        lines.append(CardLine.of(text, card.kind_of(text.skills[0]), used))
    fights = card.type == ESPER
    return Face(
        card.name,
        card.type,
        card.symbol or card.type,
        cost=Stat("Summon cost", "Cost", card.cost, card.cost) if fights else None,
        stats=(printed_stat(card, "AT"), printed_stat(card, "HP")) if fights else (),
        lines=tuple(lines),
        moment=card.flavour,
        number=card.number,
        demo=card.demo,
    )


def _esper(view: State, player: int, esper: Esper) -> Spot:
    place = Place(player, esper.slot)
    waits = esper.new and player == view.active and view.switches["summoning-sickness"] != "none"
    marks = ["rested"] if esper.rested else []
    if waits:
        marks.append("just arrived")
    for each in esper.modifiers:
        what = "halted" if each.stat == HALTED else f"{each.amount:+} {each.stat}"
        turns = each.turns if each.turns > 1 else 0
        marks.append(f"{what} · {time_left(VOCABULARY, turns, each.until)}")
    marks += [mark_of(VOCABULARY, each) for each in esper.grants]
    if esper.card.spent:
        marks.append("Ultimate used")
    attacking = view.battle and place == (view.active, view.battle.slot)
    defending = esper.slot == DEFENDING
    return Spot(
        esper_spot(*place),
        "card",
        "Defending from hand" if defending else f"Slot {esper.slot}",
        face(esper.card)._replace(stats=(stat(view, place, "AT"), stat(view, place, "HP"))),
        tuple(marks),
        "attacker" if attacking else "target" if defending else "",
        esper.rested,
    )


def _gate(view: State, player: int, number: int, card: Card) -> Spot:
    key, label = gate_spot(player, number), f"Gate {number}"
    if number not in view.sides[player].gates:
        return Spot(key, "broken", label)
    aimed_at = view.battle and player != view.active and view.battle.gate == number
    # Moves name a gate by its number, so that is what a gate with no text of its own shows.
    front = face(card) if card.skills else face(card)._replace(name=label, type=card.name)
    marks = (label.lower(),) if card.skills else ()
    return Spot(key, "card", label, front, marks, role="target" if aimed_at else "")


def _held(player: int, zone: str, label: str, cards: tuple[Card, ...]) -> tuple[Spot, ...]:
    rested = zone == "rested"
    return tuple(
        Spot(
            pile_spot(player, zone, at),
            "back" if card.type == HIDDEN or (card.inert and zone != "hand") else "card",
            label,
            None if card.type == HIDDEN or (card.inert and zone != "hand") else face(card),
            ("rested",) if rested else (),
            sideways=rested,
        )
        for at, card in enumerate(cards)
    )


def _half(view: State, player: int) -> Half:
    side = view.sides[player]
    ready, total = len(side.ready), len(side.ready) + len(side.rested)
    sacrifices = _held(player, "ready", "Ready sacrifice card", side.ready)
    sacrifices += _held(player, "rested", "Rested sacrifice card", side.rested)
    gates = tuple(_gate(view, player, n, card) for n, card in enumerate(side.gate_cards, 1))
    espers = side.field
    if view.battle and view.battle.defender and player != view.active:
        espers += (view.battle.defender,)
    return Half(
        player,
        (f"{ready}/{total} ready", f"{ready} of {total} sacrifice cards ready"),
        (
            Row("Battlefield", "spread", tuple(_esper(view, player, e) for e in espers)),
            Row("Gates", "tokens", gates),
            Row("Sacrifice zone", "small", sacrifices),
            Row("Hand", "hand", _held(player, "hand", "Card in hand", side.hand)),
        ),
        (
            Pile(f"p{player}-deck", "Deck", len(side.deck)),
            Pile(f"p{player}-grave", "Grave", len(side.grave), tuple(map(face, side.grave))),
        ),
    )


def _prompt(view: State) -> Event:
    if view.outcome:
        winner, reason = view.outcome
        if winner is None:
            return Event("stalemate", ("OC-6.1", "O16", HOUSE_RULE), {"turns": QUIET_TURNS})
        return Event(f"won-by-{reason}", ("OC-6.1",), {"player": winner, "loser": 1 - winner})
    if view.agenda:
        return question(view.agenda[0])
    if view.battle:
        attacker = view.sides[view.active].esper(view.battle.slot).card.name
        return Event(
            "ask-defence",
            ("OC-4.2",),
            {"player": view.mover, "card": attacker, "gate": view.battle.gate},
        )
    return Event(f"ask-{view.phase}", (PHASE[view.phase].rules[0],), {"player": view.active})


def _gained(view: State) -> Iterator[Event]:
    for player, side in enumerate(view.sides):
        held: list[tuple[object, Grant]] = [(player, each) for each in side.grants]
        held += [(esper.card.name, each) for esper in side.field for each in esper.grants]
        for owner, each in held:
            time = lasting(each.rounds, each.until, each.waits)
            facts = {"owner": owner, "text": text_of(VOCABULARY, each), "time": time}
            yield Event("granted-player" if owner == player else "has-text", ("OC-3.2",), facts)


def playmat(view: State) -> Playmat:
    notices: tuple[Event, ...] = ()
    if view.quiet_turns and not (view.outcome or any(side.deck for side in view.sides)):
        left = QUIET_TURNS - view.quiet_turns
        notices = (Event("stalemate-nears", ("OC-6.1", HOUSE_RULE), {"left": left}),)
    notices += tuple(_gained(view))
    halves = (_half(view, 0), _half(view, 1))
    return Playmat(
        halves, view.turn, view.active, view.to_move, view.phase, _prompt(view), (), notices
    )
