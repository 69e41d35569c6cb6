"""How a battle comes out, and the fall of a gate."""

from __future__ import annotations

from tutor.engine.effects.grants import taken_up
from tutor.engine.events import Gist, Outcome, cite_if
from tutor.games.obsidian.state import DEFENDING, Battle, Esper, Modifier, Place, place_at
from tutor.games.obsidian.stats import misses_a_bonus, stat, sum_rules, worked
from tutor.games.obsidian.survey import source_of
from tutor.games.obsidian.transition import Transition
from tutor.games.obsidian.triggers import (
    alert,
    announce,
    happen,
    mention_unautomated,
    trigger,
    watchers,
)


def take_up_next(play: Transition, place: Place) -> None:
    """What was waiting for the next attack now applies to this one."""
    side, esper = play.sides[place.player], play.at(place)
    waiting = [g for g in (*side.grants, *esper.grants) if g.waits and g.step.op != "discount"]
    if not waiting:
        return
    play.change(place.player, grants=tuple(g for g in side.grants if g not in waiting))
    grants = [each for each in esper.grants if each not in waiting]
    modifiers = list(esper.modifiers)
    for each in waiting:
        play.tell("next-attack", ("OC-4.1", "O39"), source=each.source, card=esper.card.name)
        if each.step.op == "charge":
            modifiers.append(Modifier("AT", each.step.amount, 1, each.source, "attack"))
        else:
            grants.append(taken_up(each))
    play.alter(place, grants=tuple(grants), modifiers=tuple(modifiers))


def _for_this_battle(esper: Esper) -> bool:
    return "attack" in [each.until for each in esper.modifiers + esper.grants]


def leave_battle(play: Transition) -> None:
    """Whatever lasted for this battle ends."""
    play.go("done")
    for player, side in enumerate(play.sides):
        if side.grants:
            play.change(player, grants=tuple(g for g in side.grants if g.until != "attack"))
        for esper in side.field:
            if (esper.modifiers or esper.grants) and _for_this_battle(esper):
                play.alter(
                    Place(player, esper.slot),
                    modifiers=tuple(each for each in esper.modifiers if each.until != "attack"),
                    grants=tuple(each for each in esper.grants if each.until != "attack"),
                )


def destroy_gate(
    play: Transition,
    gate: Place,
    attacker: Place | None,
    kind: str,
    rules: tuple[str, ...],
    gist: Gist,
) -> None:
    player, number = gate
    side = play.sides[player]
    gates = tuple([each for each in side.gates if each != number])
    play.change(player, gates=gates)
    play.gate_fell = True
    play.tell(kind, rules, gist, player=player, gate=number, left=len(gates), harm=player)
    if not gates:
        play.tell("wins", ("OC-6.1",), Gist.RESULT, player=1 - player, harm=player)
        play.finish(Outcome(1 - player, "gates"))
        return
    if play.battle and (1 - play.active, play.battle.gate) == gate:
        call_off(play, "gate-gone")
    if attacker:
        happen(play, "breaks", attacker, attacker)
    card = side.gate_cards[number - 1]
    mention_unautomated(play, card, "effect", "OC-4.4")
    trigger(play, "destroyed", player, card, None, attacker, "OC-4.4")
    announce(play, "loses", player, attacker)


def call_off(play: Transition, kind: str, rule: str = "O38") -> None:
    """The attack ends with no comparison. A defender goes back to the hand."""
    assert play.battle
    defender, player = play.battle.defender, 1 - play.active
    play.battle = None
    play.tell(kind, ("OC-4.1", rule), Gist.DETAIL if kind == "attack-ends" else Gist.RESULT)
    if defender:
        play.follow(Place(player, DEFENDING), None)
        play.take_back(player, defender.card)
        play.tell(
            "defender-to-hand",
            ("OC-4.2", "O38"),
            Gist.RESULT,
            card=defender.card.name,
            player=player,
        )


def _spared(play: Transition, place: Place) -> str:
    return source_of(play, place, "cannot", "be destroyed in battle")


def _stand_down(play: Transition, defender: Esper) -> Place | None:
    """A defender that has not been destroyed goes where the reading of O12 says."""
    player, card = 1 - play.active, defender.card
    zone, place = play.switches["winning-defender"], None
    if zone == "battlefield":
        place = play.enter(player, card)
        if defender.modifiers or defender.grants or defender.rested:
            play.alter(
                place, modifiers=defender.modifiers, grants=defender.grants, rested=defender.rested
            )
    elif zone == "hand":
        play.take_back(player, card)
    else:
        play.bury(player, card)
    play.tell(f"defender-to-{zone}", ("OC-4.3", "O12"), Gist.RESULT, card=card.name, player=player)
    if place and "summoned" in card.triggered:
        play.tell("not-a-summon", ("OC-4.2", "O10"), card=card.name)
    return place


def _defender_loses(play: Transition, battle: Battle, attacker: Place, held: Place) -> None:
    defender, player, spared = play.at(held), held.player, _spared(play, held)
    card, waiting = defender.card, watchers(play, "destroyed", held)
    beaten, place = watchers(play, "beaten", held), None
    play.battle = None
    if spared:
        play.tell("spared", ("OC-4.3", "O37"), Gist.RESULT, card=card.name, source=spared)
        place = _stand_down(play, defender)
    else:
        play.bury(player, card)
        play.tell(
            "defender-dies", ("OC-4.3",), Gist.RESULT, card=card.name, player=player, harm=player
        )
    if play.switches["lost-defence"] == "gate-falls":
        gate = Place(player, battle.gate)
        destroy_gate(play, gate, attacker, "gate-falls-too", ("OC-4.4", "O13"), Gist.RESULT)
    else:
        play.tell("gate-safe", ("OC-4.4", "O13"), Gist.RESULT, gate=battle.gate)
    if play.outcome:
        return
    happen(play, "wins", attacker, attacker)
    if not (card.triggered or beaten or waiting):
        return
    trigger(play, "beaten", player, card, None, attacker)
    alert(play, beaten, attacker, ((held, place),))
    if not spared:
        trigger(play, "destroyed", player, card, None, attacker)
        alert(play, waiting, attacker, ((held, None),))


def _defender_wins(play: Transition, battle: Battle, attacker: Place, held: Place) -> None:
    defender, loser, spared = play.at(held), play.at(attacker).card, _spared(play, attacker)
    dies = play.switches["failed-attacker"] == "dies" and not spared
    mourning, cheering = watchers(play, "destroyed", attacker), watchers(play, "wins", held)
    beaten = watchers(play, "beaten", attacker)
    play.battle = None
    facts = {"card": loser.name, "player": attacker.player}
    if dies:
        play.bury(attacker.player, play.leave(attacker))
        play.tell("attacker-dies", ("OC-4.3", "O11"), Gist.RESULT, harm=attacker.player, **facts)
    elif spared:
        play.tell("spared", ("OC-4.3", "O37"), Gist.RESULT, source=spared, **facts)
    else:
        play.tell("attacker-survives", ("OC-4.3", "O11"), Gist.RESULT, **facts)
    place = _stand_down(play, defender)
    play.tell("gate-held", ("OC-4.4",), Gist.RESULT, gate=battle.gate)
    if not (loser.triggered or defender.card.triggered or beaten or mourning or cheering):
        return
    left = None if dies else attacker
    moves = ((attacker, left), (held, place))
    trigger(play, "beaten", attacker.player, loser, None, left)
    alert(play, beaten, left, moves)
    if dies:
        trigger(play, "destroyed", attacker.player, loser)
        alert(play, mourning, None, moves)
    trigger(play, "wins", held.player, defender.card, place, left)
    alert(play, cheering, left, moves)


def compare(play: Transition) -> None:
    """The battle itself, once a defender stands and every effect has resolved."""
    battle = play.battle
    assert battle and battle.defender
    attacker, held = place_at(play.active, battle.slot), place_at(1 - play.active, DEFENDING)
    at, hp = stat(play, attacker, "AT"), stat(play, held, "HP")
    beaten = at.value >= hp.value
    off_field = cite_if(hp.modifiers or misses_a_bonus(play, held), "O25")
    play.tell(
        "attacker-wins" if beaten else "defender-wins",
        ("OC-4.3", *cite_if(not beaten, "O11"), *sum_rules(at, hp), *off_field),
        Gist.VERDICT,
        attacker=play.at(attacker).card.name,
        defender=battle.defender.card.name,
        at=at.value,
        hp=hp.value,
        at_sum=worked(at),
        hp_sum=worked(hp),
        harm=held.player if beaten else attacker.player,
    )
    (_defender_loses if beaten else _defender_wins)(play, battle, attacker, held)
