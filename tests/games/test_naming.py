"""A move that names the wrong thing is refused with the rule, and never with a bare hint."""

import random
from itertools import islice

import pytest

from tests.support import obsidian
from tests.support.driver import random_game
from tests.support.hidden import shuffled
from tests.support.invariants import check_citations, cites_a_clause
from tests.support.renshin import defending, on, table
from tutor import Session
from tutor.engine.events import Cause
from tutor.engine.notation import NOTHING, Action, Ref, parse
from tutor.engine.reference import reference_of
from tutor.games import GAME_KEYS, get_game

# The refusals that give no rule. None is right for a well-formed move of things that are there.
HINTS = {"needless-part", "needs-but-unseen", "not-there", "malformed"}


def well_formed(game, state, rng):
    """Moves in the shape of each open verb's usage, filled with whatever the player can see."""
    view = game.view(state, state.to_move)
    things = [each.ref for each in game.sightings(view, state.to_move)]
    # Named by the card lists too, so that a zone which `sightings` forgot is noticed.
    things += [Ref(c.name) for p in (0, 1) for c in game.cards(view, p) if not c.inert]
    for word in game.open_verbs(state):
        shape = parse(game.verbs[word].usage)
        known = list(game.verbs[word].candidates(state)) or [Action(word)]
        for _ in range(3):
            move, thing = rng.choice(known), rng.choice(things)
            thing = rng.choice((thing, Ref(thing.name or "", 0 if thing.name else thing.lane)))
            if shape.subject != NOTHING:
                yield move._replace(subject=thing)
            if shape.using:
                yield move._replace(using=(*move.using[: rng.randrange(2)], thing))
            if shape.target != NOTHING:
                yield move._replace(target=thing)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_well_formed_move_in_random_games_is_refused_by_a_rule(key):
    game, rng, misnamed = get_game(key), random.Random(0), 0
    for seed in range(3):
        for move in islice(random_game(game, seed), 1, 400, 7):
            state = move.before
            other = Session(game, shuffled(game, state, state.to_move, rng))
            for typed in well_formed(game, state, rng):
                reasons = Session(game, state).why_not(typed)
                for reason in reasons:
                    assert reason.kind not in HINTS, (str(typed), reason)
                    assert reason.text and cites_a_clause(game, reason.rules), reason
                    check_citations(game, reason.event)
                if any(reason.event.cause is Cause.ABSENT for reason in reasons):
                    misnamed += 1
                    # What is said of a card never depends on cards that the player cannot see.
                    assert other.why_not(typed) == reasons
    assert misnamed > 200


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_part_of_every_verb_has_a_rule(key):
    game = get_game(key)
    assert set(game.needs) <= set(game.verbs)
    for word, verb in game.verbs.items():
        shape, needs = parse(verb.usage), game.needs.get(word, {})
        parts = {"subject": shape.subject, "with": shape.using or NOTHING, "target": shape.target}
        assert {part for part, ref in parts.items() if ref != NOTHING} <= set(needs), word
        for need in (each for top in needs.values() for each in (top, *top.against.values())):
            assert all(rule in reference_of(game) for rule in need.rules), need
            assert cites_a_clause(game, need.rules), need


YOU = {2: "Kite", 3: on("Floe Rime", under=["Floe Cub"]), "hand": ["Battle Cry", "Otter"]}
THEY = {3: "Tusk", "shields": [1, 2, 3], "maiden": "Tamsin", "hand": ["Tailwind"]}


@pytest.mark.parametrize(
    ("phase", "move", "rules", "says"),
    [
        ("attack", "combine Kite > shield@1", "RS-8.5 RS-8.8 R31", "never in combination"),
        ("attack", "break shield@1 with Kite + Floe Rime", "RS-8.5 RS-8.8 R31", "one Rider"),
        ("attack", "attack Floe Rime with Cold Snap > shield@2", "RS-8.5 R42", "Shield Attack"),
        ("attack", "break shield@5 with Kite", "RS-8.5", "shield in lane 5 is gone"),
        ("attack", "attack Kite > Tamsin", "RS-12.3", "capture"),
        ("attack", "attack Kite > Floe Rime", "RS-8.1", "Floe Rime is your Rider"),
        ("attack", "attack Kite > @2", "RS-8.1", "The opponent's lane 2 is empty"),
        ("attack", "attack Kite > enemy Tusk", "RS-8.1", "written “attack Kite@2 > Tusk@3”"),
        ("attack", "attack Otter > Tusk", "RS-8.1", "Otter is a Renshin card in your hand"),
        ("attack", "attack Floe Cub > Tusk", "RS-7.5 R22", "beneath Floe Rime"),
        ("attack", "attack Kite with Cold Snap > Tusk", "RS-8.2 RS-8.3 RS-8.4", "of Floe Rime"),
        ("attack", "use Tamsin with Alarm Bell", "RS-13.1 RS-13.2 R47", "opponent's Maiden"),
        ("attack", "play Tailwind", "RS-13.5", "Nothing in sight"),
        ("jingle", "henshin Otter > @6", "RS-7.4 R1", "never counts the slots"),
        ("jingle", "henshin Battle Cry > @1", "RS-7.3 RS-13.5", "is a Utility"),
        ("jingle", "henshin Otter > Kite", "RS-7.6 R19", "not a form of"),
        ("jingle", "move Tusk > @1", "RS-7.2", "the opponent's Rider"),
        ("jingle", "move Kite > @2", "RS-7.2 R6", "another slot"),
        ("jingle", "sacrifice Otter", "RS-7.1", "in your hand"),
    ],
)
def test_a_renshin_move_gets_the_rule_that_it_runs_into(phase, move, rules, says):
    t = table(YOU, THEY, phase=phase)
    assert set(t.refusal(move).split()) >= set(rules.split())
    assert says in t.why(move)


@pytest.mark.parametrize(
    ("move", "rules"),
    [
        ("counter with Floe Rime", "RS-9.12 R36"),
        ("dodge with Floe Rime", "RS-9.9 R36"),
        ("block with Otter", "RS-9.6"),
        ("block with Floe Rime + Floe Rime", "RS-9.6 R3"),
    ],
)
def test_only_a_block_takes_helpers_and_only_from_the_field(move, rules):
    t = defending(YOU, {3: "Tusk"}).after("attack Tusk > Kite")
    assert set(t.refusal(move).split()) >= set(rules.split())


def test_with_no_enemy_to_attack_it_is_the_target_that_is_missing():
    assert "an enemy Rider on the field. There is none." in table(YOU).why("attack Kite")


def test_an_obsidian_card_in_the_wrong_zone_is_found():
    t = obsidian.table("summon", {"grave": ["Wisp"], "hand": ["Ash Hound"]})
    (reason,) = t.why_not("summon Wisp")
    assert (reason.rules, reason.text.endswith("Wisp is in Player 1's Grave.")) == (
        ("OC-3.1",),
        True,
    )
