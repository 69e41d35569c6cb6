"""Boards on which one slip in the rule code would change the result."""

import pytest

from tests.support.obsidian import GAME, esper, event, names, table
from tutor import TutorError
from tutor.engine.cards import Deck

ATTACK = "attack @1 > gate@1"
ULTIMATE = esper(ultimate="draw 1")


def summoned(effect, *more, opponent=None, **you):
    hand = [esper(cost=0, effect=f"when summoned{effect}"), *more]
    t = table("summon", {"hand": hand, **you}, opponent)
    t.play("summon Test")
    return t


def reasons(t, move):
    return [reason.kind for reason in t.why_not(move)]


def test_only_espers_that_can_be_paid_for_are_summoned_and_only_events_played():
    hand = [esper(name="Pup", cost=1), esper(name="Ram", cost=2), event("draw 1")]
    t = table("summon", {"hand": hand, "sacrifices": 1})
    assert set(t.moves()) == {"summon Pup", "play Test Event", "next", "end"}
    assert reasons(t, "summon Test Event") == ["summon-wrong-type"]
    assert reasons(table("summon", {"hand": hand}), "play Pup") == ["play-wrong-type"]
    assert table("summon", {"hand": hand}).moves() == ["next", "end"]


def test_any_card_may_be_sacrificed_but_only_one_a_turn():
    t = table("sacrifice", {"hand": ["Moss Troll", "Rally"]}, {"hand": ["Wisp"]})
    assert t.moves()[:2] == ["sacrifice Moss Troll", "sacrifice Rally"]
    t.play("sacrifice Rally")
    assert "second-sacrifice" in reasons(t, "sacrifice Moss Troll")


def test_the_limit_of_one_summon_begins_again_each_turn():
    free = {"hand": [esper(cost=0)] * 2}
    t = table("summon", free, free, {"summons": "one"})
    t.play("summon Test")
    assert t.moves() == ["next", "end"]
    t.follow("end", "next")
    assert "summon Test" in t.moves()


@pytest.mark.parametrize(
    ("zone", "placed", "reading", "cited"),
    [
        ({"ready": 1}, False, "pays", {"OC-3.1", "O4"}),
        ({"ready": 1, "rested": 1}, True, "pays", {"OC-3.1", "OC-2.4", "O4"}),
        ({"ready": 1, "rested": 1}, False, "waits", {"OC-3.1", "OC-2.4", "O4"}),
        ({"ready": 1, "rested": 1}, True, "waits", {"OC-3.1", "OC-2.4", "O3"}),
        ({"rested": 2}, True, "waits", {"OC-3.1", "OC-2.4", "O4"}),
    ],
)
def test_a_shortfall_blames_the_new_card_only_if_it_would_have_paid(zone, placed, reading, cited):
    you = {"hand": [esper(cost=2)], "sacrifices": zone}
    t = table("summon", you, None, {"fresh-sacrifice": reading}, sacrificed=placed)
    assert t.refusal("summon Test") == cited


def test_only_an_unspent_ultimate_is_offered():
    field = [ULTIMATE, {"card": ULTIMATE, "spent": True}, "Wisp"]
    t = table("summon", {"field": field, "sacrifices": 1})
    assert t.moves() == ["use Test@1", "next", "end"]
    assert reasons(table("summon", {"field": field}), "use Wisp") == ["no-ultimate"]


def test_a_bonus_does_not_keep_an_esper_from_attacking():
    t = table(you={"field": [{"card": esper(), "modifiers": [{"stat": "AT", "amount": 1}]}]})
    assert t.refusal(ATTACK) == set()


@pytest.mark.parametrize(("gates", "dealt"), [(0, False), (1, True), (5, True), (6, False)])
def test_a_short_game_has_one_to_five_gates(gates, dealt):
    if dealt:
        state, _ = GAME.new(GAME.starter_decks, 1, GAME.read_switches(), gates)
        assert len(state.sides[1].gates) == gates
    else:
        with pytest.raises(TutorError, match="Choose 1 to 5"):
            GAME.new(GAME.starter_decks, 1, GAME.read_switches(), gates)


def test_a_deck_needs_seven_cards_besides_its_gates():
    cards = GAME.starter_decks[0].cards
    gates, wisp = [card for card in cards if card.type == "Gate"], GAME.demo_cards.find("Wisp")
    state, _ = GAME.new([Deck("Thin", (*gates, *[wisp] * 7))] * 2, 1, GAME.read_switches())
    assert [len(side.hand) for side in state.sides] == [7, 7]
    with pytest.raises(TutorError, match="at least 7"):
        GAME.new([Deck("Thin", (*gates, *[wisp] * 6))] * 2, 1, GAME.read_switches())


@pytest.mark.parametrize("decks", [(9, 0), (0, 9)])
def test_a_turn_is_not_quiet_while_either_deck_has_cards(decks):
    t = table(you={"deck": decks[0]}, opponent={"deck": decks[1]})
    t.play("end")
    assert t.state.quiet_turns == 0


@pytest.mark.parametrize(("gates", "cards"), [([1], 3), ([2], 2)])
def test_a_gate_acts_at_the_start_of_its_owners_turn_while_it_stands(gates, cards):
    gate = {"name": "Well", "type": "Gate", "effect": "at the start of your turn: draw 1"}
    t = table(opponent={"gate-cards": [gate], "gates": gates})
    t.play("end")
    assert len(t.opponent.hand) == cards


@pytest.mark.parametrize(("reading", "field", "drawn"), [("dies", [], 1), ("survives", [0], 0)])
def test_a_failed_attacker_is_destroyed_or_else_still_there_to_be_affected(reading, field, drawn):
    attacker = esper(effect="when destroyed: draw 1")
    wall = esper(hp=5, name="Wall", effect="when it wins a battle: give the attacker -1 AT")
    t = table("attack", {"field": [attacker]}, {"hand": [wall]}, {"failed-attacker": reading})
    t.follow(ATTACK, "defend")
    assert (t.stats(), len(t.you.hand)) == (field, drawn)


def test_a_card_that_an_effect_moves_is_in_one_place_only():
    t = summoned(": discard 1", "Wisp")
    assert (names(t.you.hand), names(t.you.grave)) == ([], ["Wisp"])
    t = summoned(": revive an esper", grave=["Wisp"])
    assert (t.field(), t.you.grave) == (["Test", "Wisp"], ())


def test_any_destroyed_gate_may_be_rebuilt():
    assert summoned(": rebuild a gate", gates=[2, 3, 4]).moves() == [
        "choose gate@1",
        "choose gate@5",
    ]


def test_a_discard_of_two_once_begun_cannot_be_stopped_halfway():
    t = summoned(": may discard 2", "Wisp", "Rally", "Riptide")
    t.play("choose Wisp")
    assert (t.moves(), t.refusal("skip")) == (["choose Rally", "choose Riptide"], {"OC-3.2", "O18"})


def test_only_a_summon_effect_is_mandatory_by_a_reading():
    t = table(you={"hand": [event("destroy an esper")], "sacrifices": ["Wisp", "Rally"]})
    t.play("play Test Event")
    assert reasons(t, "skip") == ["must-pay"]
    you = {"hand": [event("destroy an esper")], "sacrifices": 1, "field": ["Wisp", "Wisp"]}
    t = table(you=you)
    assert reasons(t, "skip") == ["mistimed-no-choice"]
    t.play("play Test Event")
    assert t.refusal("skip") == {"OC-5.2"}


@pytest.mark.parametrize(
    ("steps", "moves", "at"),
    [
        ("draw 1; give it +1 AT", [], [1, 2]),
        ("may draw 1; give it +1 AT", ["skip"], [1, 2]),
        ("destroy each enemy; give it +1 AT", [], [1, 1]),
        ("give each ally +1 HP; give it +1 AT", [], [2, 2]),
        ("may ready an ally; give it +1 AT; give self +2 AT", ["skip"], [1, 3]),
        ("destroy another ally; give it +1 AT; give self +2 AT", [], [3]),
        ("destroy each other ally; give it +1 AT", [], [1]),
    ],
)
def test_it_is_whoever_the_step_before_was_about_or_else_the_card_itself(steps, moves, at):
    t = summoned(f": {steps}", field=[{"card": "Wisp", "rested": True}])
    t.follow(*moves)
    assert (t.stats(), t.moves()) == (at, ["next", "end"])


@pytest.mark.parametrize(
    ("steps", "at", "to_move"),
    [
        ("destroy another ally; give the attacker +1 AT", [2], 1),
        ("destroy self; revive a Flame esper; give the attacker +1 AT", [2, 1], 0),
    ],
)
def test_an_attack_goes_on_unless_it_is_the_attacker_that_leaves(steps, at, to_move):
    field = [esper(effect=f"when it attacks: {steps}"), esper(name="Pal")]
    t = table(you={"field": field, "grave": [esper(2, name="Imp", symbol="Flame")]})
    t.play(ATTACK)
    assert (t.stats(), t.to_move) == (at, to_move)


def test_a_choice_during_an_attack_does_not_end_it():
    t = table(you={"field": [esper(effect="when it attacks: may draw 1")]})
    assert [told.kind for told in t.follow(ATTACK, "choose yes")][-1] == "draws"


@pytest.mark.parametrize(
    ("hp", "header", "drawn"),
    [
        (1, "when destroyed, if there is the attacker", 1),
        (5, "when it wins a battle, if there is self", 0),
        (5, "when it wins a battle, unless there is self", 1),
    ],
)
def test_a_condition_may_ask_after_the_attacker_or_the_card_itself(hp, header, drawn):
    switches = {"winning-defender": "grave", "failed-attacker": "survives"}
    fallen = esper(hp=hp, effect=f"{header}: draw 1")
    t = table("attack", {"field": [esper()]}, {"hand": [fallen]}, switches)
    t.follow(ATTACK, "defend")
    assert len(t.opponent.hand) == drawn


@pytest.mark.parametrize(
    ("effect", "hp"),
    [
        ("give self +2 HP", 3),
        ("give self +2 AT", 1),
        ("give each ally +2 HP", 1),
        ("your defenders get +2 HP", 1),
    ],
)
def test_a_defender_gets_only_the_hp_that_its_text_gives_itself(effect, hp):
    t = table(you={"field": [esper()]}, opponent={"hand": [esper(effect=effect)]})
    told = t.follow(ATTACK, "defend")
    assert [each.event.facts["hp"] for each in told if "hp" in each.event.facts] == [hp]


def test_a_standing_bonus_goes_to_its_own_stat():
    t = table(you={"field": [esper(2, 5, effect="give self +1 AT")]})
    assert (t.stats(), t.stats(key="hp")) == ([3], [5])
    face = GAME.face(t.you.field[0].card)
    shown = [stat[:3] for stat in face.stats if stat.short in ("AT", "HP")]
    assert shown == [("Attack", "AT", 2), ("Health", "HP", 5)]


def test_the_second_players_effect_may_pick_an_esper_on_either_side():
    hand = [esper(cost=0, effect="when summoned: destroy an esper")]
    t = table("summon", {"field": ["Wisp"]}, {"hand": hand}, turn="opponent")
    t.play("summon Test")
    assert t.moves() == ["choose Test@1", "choose enemy Wisp@1"]


def test_a_chain_is_stopped_after_fifty_triggers_and_the_count_then_begins_again():
    loop = esper(cost=0, effect="when summoned: destroy self | when destroyed: revive an esper")
    t = table("summon", {"hand": [loop, esper(name="Seer", cost=0, effect="on summon: draw 1")]})
    assert [told.kind for told in t.play("summon Test")].count("triggers") == 50
    assert t.state.chain == 0
    assert t.play("summon Seer")[-1].kind == "draws"


@pytest.mark.parametrize(
    ("effect", "warning"),
    [
        ("discard 1", "would-do-nothing"),
        ("destroy an enemy; draw 1", None),
        ("if there is an enemy: draw 1", "would-do-nothing"),
        ("recover an esper", None),
        ("not automated: Sing.", "not-automated"),
    ],
)
def test_a_warning_comes_before_a_sacrifice_card_is_wasted(effect, warning):
    for you in ({"hand": [event(effect)]}, {"field": [esper(ultimate=effect)]}):
        t = table("summon", {**you, "sacrifices": 1})
        found = GAME.label(t.state, t.legal_actions()[0]).warning
        assert (found and found.kind) == warning


def test_there_is_no_attacker_outside_a_battle():
    t = summoned(
        ": destroy self | when destroyed, if there is the attacker: draw 1", field=["Wisp"]
    )
    assert t.you.hand == ()


def test_the_defender_is_not_blamed_for_the_attackers_sacrifice():
    them = {"hand": [esper()], "sacrifices": {"rested": 1}}
    switches = {"fresh-sacrifice": "waits", "defence-cost": "paid"}
    t = table("attack", {"field": ["Wisp"]}, them, switches, sacrificed=True)
    t.play(ATTACK)
    assert reasons(t, "defend with Test") == ["cannot-pay-rested"]
    assert reasons(t, "sacrifice Test") == ["mistimed-battle"]
