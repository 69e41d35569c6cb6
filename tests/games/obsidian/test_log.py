"""Each step is told once, in order, and cites an interpretation only when it rests on one."""

import pytest

from tests.support.obsidian import GAME, esper, event, table
from tutor.games.obsidian.choices import question

ATTACK = "attack @1 > gate@1"
WALL = esper(hp=5, name="Wall", cost=0)
HERALD = esper(hp=5, name="Wall", cost=2, effect="when summoned: draw 1")


def log(t, *moves):
    """The last move's steps, each as its kind and the ids that it cites."""
    t.follow(*moves[:-1])
    return [" ".join((told.kind, *told.rules)) for told in t.play(moves[-1])]


def text(t, move):
    return " ".join(GAME.explain(told.event, 0).text for told in t.play(move))


@pytest.mark.parametrize(
    ("field", "cited"),
    [
        ([esper()], "OC-4.1"),
        ([{"card": esper(), "new": True}], "OC-4.1 O7"),
        ([esper(), {"card": esper(), "rested": True}], "OC-4.1 O8"),
    ],
)
def test_an_attack_cites_a_reading_only_for_a_new_esper_or_a_second_attack(field, cited):
    assert log(table(you={"field": field}), ATTACK) == [f"attacks {cited}"]


HELD = ["defender-wins OC-4.3 O11", "attacker-dies OC-4.3 O11"]
STAYS, STANDS = "defender-to-battlefield OC-4.3 O12", "gate-held OC-4.4"
LOST = ["attacker-wins OC-4.3", "defender-dies OC-4.3", "gate-safe OC-4.4 O13"]


@pytest.mark.parametrize(
    ("defender", "switches", "steps"),
    [
        (esper(cost=0), {}, ["defends OC-4.2", *LOST]),
        (esper(cost=1), {}, ["defends OC-4.2 O10", *LOST]),
        (esper(cost=1), {"defence-cost": "paid"}, ["defends-paid OC-4.2 O10", *LOST]),
        (
            esper(cost=0, effect="not automated: Roar.", ultimate="not automated: Sing."),
            {},
            ["defends OC-4.2", "not-automated OC-4.2", *LOST],
        ),
        (WALL, {}, ["defends OC-4.2", *HELD, STAYS, STANDS]),
        (HERALD, {}, ["defends OC-4.2 O10", *HELD, STAYS, "not-a-summon OC-4.2 O10", STANDS]),
        (
            HERALD,
            {"winning-defender": "hand", "failed-attacker": "survives"},
            [
                "defends OC-4.2 O10",
                HELD[0],
                "attacker-survives OC-4.3 O11",
                "defender-to-hand OC-4.3 O12",
                STANDS,
            ],
        ),
    ],
)
def test_a_battle_is_told_from_the_defence_to_the_gate(defender, switches, steps):
    t = table("attack", {"field": [esper()]}, {"hand": [defender], "sacrifices": 1}, switches)
    assert log(t, ATTACK, "defend") == steps


@pytest.mark.parametrize(("at", "cited"), [(1, "OC-4.4"), (0, "OC-4.4 O17")])
def test_an_undefended_gate_falls_even_to_at_0(at, cited):
    t = table(you={"field": [esper(at)]})
    assert GAME.attack(t.state) is None
    assert log(t, ATTACK, "decline") == ["declines OC-4.2", f"gate-destroyed {cited}"]


@pytest.mark.parametrize(
    ("opponent", "steps"),
    [
        ({}, ["draws OC-2.2"]),
        ({"deck": 1}, ["draws-last OC-2.2"]),
        ({"deck": 0}, ["deck-empty OC-2.2 O16"]),
        ({"sacrifices": {"rested": 1}}, ["sacrifices-ready OC-2.4", "draws OC-2.2"]),
        (
            {"field": [{"card": esper(), "rested": True}]},
            ["espers-ready OC-2.4 O5", "draws OC-2.2"],
        ),
    ],
)
def test_a_turn_begins_by_readying_and_drawing(opponent, steps):
    assert log(table(opponent=opponent), "end") == [
        "turn-ends OC-2.1",
        "turn-starts OC-2.1",
        *steps,
    ]


def test_only_the_first_turns_draw_cites_the_reading_of_the_opening():
    _, events = GAME.new(GAME.starter_decks, 1, GAME.read_switches())
    assert events[-1].rules == ("OC-2.2", "O2")
    assert log(table(turn_number=1), "end")[-1] == "draws OC-2.2"


def test_going_on_is_told():
    assert log(table("sacrifice"), "next") == ["moves-on OC-2.1"]


def test_only_a_second_summon_cites_the_reading_that_allows_it():
    t = table("summon", {"hand": [esper(cost=0), esper(name="Pup")], "sacrifices": 1})
    assert log(t, "summon Test") == ["summons-free OC-3.1"]
    assert log(t, "summon Pup") == ["summons OC-3.1 OC-2.4 O4 O6"]


@pytest.mark.parametrize(
    ("effect", "steps"),
    [
        ("give self +1 AT this turn", ["boosted"]),
        ("halt self for 2 turns", ["halted O23"]),
        ("ready an ally", ["readied"]),
        ("ready 1 sacrifice card", ["refreshed"]),
        ("sacrifice 1 card from your deck; sacrifice 1 card from deck", ["offered", "no-effect"]),
        ("draw 1; draw 1", ["draws", "nothing-to-draw"]),
        ("discard 1", ["discarded"]),
        ("recover an esper", ["recovered"]),
        ("revive an esper", ["revived O26"]),
        ("destroy self", ["destroyed"]),
        ("return self to hand", ["returned"]),
        ("destroy each enemy", ["no-effect O22"]),
    ],
)
def test_each_step_of_a_summon_effect_is_told_under_its_clause(effect, steps):
    you = {
        "hand": [esper(cost=0, effect=f"when summoned: {effect}"), "Wisp"],
        "field": [{"card": "Wisp", "rested": True}],
        "grave": ["Wisp"],
        "deck": 1,
    }
    assert log(table("summon", you), "summon Test")[1:] == [
        "triggers OC-3.2 O18",
        *(" ".join([step.split()[0], "OC-3.2", *step.split()[1:]]) for step in steps),
    ]


@pytest.mark.parametrize(
    ("effect", "step"),
    [
        ("when summoned: may draw 1", "triggers OC-3.2"),
        ("when summoned: may draw 1; draw 1", "triggers OC-3.2 O18"),
        ("when summoned, on your turn, if there is an enemy: draw 1", "condition-unmet OC-3.2 O21"),
        ("not automated: Roar.", "not-automated OC-3.2"),
    ],
)
def test_a_summon_says_what_becomes_of_the_cards_text(effect, step):
    t = table("summon", {"hand": [esper(cost=0, effect=effect)]})
    assert log(t, "summon Test")[1:] == [step]


def test_other_triggers_cite_the_clause_of_their_moment():
    gate = {"name": "Trap", "type": "Gate", "effect": "when destroyed: rebuild a gate"}
    t = table(
        "attack", {"field": [esper(effect="when it attacks: draw 1")]}, {"gate-cards": [gate]}
    )
    assert log(t, ATTACK)[1] == "triggers OC-4.1"
    assert log(t, "decline")[2:] == ["triggers OC-4.4 O17", "rebuilt OC-4.4 O17"]


def test_an_attacker_that_removes_itself_ends_its_attack():
    t = table(you={"field": [esper(effect="when it attacks: destroy self")]})
    assert log(t, ATTACK)[-1] == "attack-ends OC-4.1 O28"


@pytest.mark.parametrize(
    ("move", "zone", "steps"),
    [
        ("play Test Event", "ready", ["plays OC-5.2", "paid OC-5.2 O15", "draws OC-5.2"]),
        ("use Test", "ready", ["uses OC-5.1", "paid OC-5.1", "draws OC-5.1"]),
        ("use Test", "rested", ["uses OC-5.1", "paid OC-5.1 O15", "draws OC-5.1"]),
    ],
)
def test_an_event_or_an_ultimate_is_paid_for_before_it_acts(move, zone, steps):
    you = {"field": [esper(ultimate="draw 1")], "hand": [event("draw 1")], "sacrifices": {zone: 3}}
    assert log(table(you=you), move) == steps
    assert "leaves 2 in the Sacrifice zone" in text(table(you=you), move)


def test_a_players_second_ultimate_cites_the_reading_that_allows_it():
    you = {"field": [esper(ultimate="draw 1")] * 2, "sacrifices": 2}
    assert log(table(you=you), "use @1", "use @2")[0] == "uses OC-5.1 O14"


def test_an_event_whose_condition_fails_is_paid_for_and_does_nothing():
    t = table(you={"hand": [event("if there is an enemy: draw 1")], "sacrifices": 1})
    assert log(t, "play Test Event")[1:] == ["condition-unmet OC-5.2", "paid OC-5.2 O15"]


def test_a_lasting_effect_is_said_to_end_when_its_turns_run_out():
    lasting = [{"stat": "AT", "amount": 2, "turns": 1}, {"stat": "halted", "turns": 3}]
    t = table(you={"field": [{"card": esper(), "modifiers": lasting}, "Wisp"]})
    ended = [[s for s in log(t, "end") if s.startswith(("wears", "halt"))] for _ in range(3)]
    assert ended == [["wears-off OC-2.1 O23"], [], ["halt-ends OC-2.1 O23"]]


def test_a_long_duration_is_given_in_turns():
    t = table("summon", {"hand": [esper(cost=0, effect="when summoned: halt self for 4 turns")]})
    assert "for 4 turns, counting this one" in text(t, "summon Test")


@pytest.mark.parametrize(
    ("effect", "asks"),
    [
        ("destroy an esper", "ask-esper"),
        ("may destroy each esper; draw 1", "ask-whether"),
        ("may draw 1", "ask-whether"),
        ("discard 1", "ask-discard"),
    ],
)
def test_a_waiting_effect_asks_its_own_question(effect, asks):
    hand = [esper(cost=0, effect=f"when summoned: {effect}"), "Wisp", "Rally"]
    t = table("summon", {"hand": hand, "field": ["Wisp"]})
    t.play("summon Test")
    assert question(t.state.agenda[0]).kind == asks


@pytest.mark.parametrize(("turns", "words"), [(1, "this turn ends"), (2, "the next turn ends")])
def test_a_short_duration_is_given_by_its_last_turn(turns, words):
    halted = {"card": esper(), "modifiers": [{"stat": "halted", "turns": turns}]}
    assert words in table(you={"field": [halted]}).why_not(ATTACK)[0].text


def test_a_sacrifice_card_that_waits_says_so_and_pays_for_nothing():
    you = {"hand": ["Rally", esper()], "sacrifices": 1}
    t = table("sacrifice", you, None, {"fresh-sacrifice": "waits"})
    assert log(t, "sacrifice Rally") == ["sacrifices OC-2.3", "sacrifice-waits OC-2.4 O3"]
    assert log(t, "summon Test") == ["summons OC-3.1 OC-2.4 O4"]


@pytest.mark.parametrize(("gates", "last"), [(2, "not-automated OC-4.4"), (1, "wins OC-6.1")])
def test_a_fallen_gates_text_is_read_out_unless_the_game_is_over(gates, last):
    gate = {"name": "Trap", "type": "Gate", "effect": "not automated: Snap."}
    t = table("attack", {"field": [esper()]}, {"gate-cards": [gate], "gates": gates})
    assert log(t, ATTACK, "decline")[-1] == last


def test_a_skipped_step_is_told_and_an_undated_bonus_wears_off_with_the_turn():
    card = esper(cost=0, effect="when summoned: give self +1 AT; may draw 1")
    t = table("summon", {"hand": [card]})
    assert log(t, "summon Test", "skip") == ["skips OC-3.2"]
    assert log(t, "end")[1] == "wears-off OC-2.1 O23"
