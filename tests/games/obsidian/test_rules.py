"""The corners of the rules that the built-in rulings do not reach."""

import pytest

from tests.support.obsidian import GAME, esper, names, table
from tutor import TutorError
from tutor.engine.cards import Deck


def clash(attacker, defender, switches=None, **opponent):
    t = table(
        you={"field": [attacker]}, opponent={"hand": [defender], **opponent}, switches=switches
    )
    t.play("attack @1 > gate@1")
    return t


@pytest.mark.parametrize(
    ("at", "test", "harmed"), [(2, "AT 2 < HP 3", 0), (3, "AT 3 ≥ HP 3", 1), (4, "AT 4 ≥ HP 3", 1)]
)
def test_only_the_attackers_at_and_the_defenders_hp_are_compared(at, test, harmed):
    t = clash(esper(at, hp=9), esper(9, hp=3))
    compared = next(
        e.event for e in t.play("defend with Test") if GAME.wording.has(e.event, "test")
    )
    assert (GAME.wording.say(compared, form="test"), compared.facts["harm"]) == (test, harmed)
    assert [len(side.grave) for side in t.state.sides] == [harmed == 0, harmed == 1]


def test_a_defender_carries_no_damage_to_its_next_battle():
    you, switches = {"field": [esper(4), esper(4)]}, {"winning-defender": "hand"}
    t = table(you=you, opponent={"hand": ["Reef Turtle"]}, switches=switches)
    t.follow("attack @1 > gate@1", "defend", "attack @2 > gate@1", "defend")
    assert (t.field(), names(t.opponent.hand)) == ([], ["Reef Turtle"])


def test_a_winning_defender_can_attack_on_its_owners_turn_even_with_summoning_sickness():
    t = clash("Wisp", "Reef Turtle", {"summoning-sickness": "one-turn"})
    t.follow("defend with Reef Turtle", "end", "next", "next")
    assert "attack Reef Turtle@1 > gate@1" in t.moves()


def test_a_paid_defence_rests_cards_until_the_defenders_turn():
    t = clash("Wisp", "Reef Turtle", {"defence-cost": "paid"}, sacrifices=3)
    t.play("defend with Reef Turtle")
    assert len(t.opponent.ready) == 1
    t.play("end")
    assert len(t.opponent.ready) == 3


def test_a_lost_defence_of_the_last_gate_loses_the_game_when_gates_fall():
    t = clash("Moss Troll", "Mire Wraith", {"lost-defence": "gate-falls"}, gates=1)
    t.play("defend with Mire Wraith")
    assert (t.outcome, t.field()) == ((0, "gates"), ["Moss Troll"])


@pytest.mark.parametrize("card", ["Wisp", "Rally"])
def test_the_attacker_sees_the_same_whether_or_not_the_defender_holds_an_esper(card):
    t = clash("Ash Hound", card)
    assert t.to_move == 1
    assert list(map(str, GAME.responses(GAME.view(t.state, 0)))) == ["decline"]
    assert GAME.view(t.state, 0) == GAME.view(clash("Ash Hound", "Moss Troll").state, 0)


def test_the_defender_is_shown_each_esper_in_hand_even_one_they_cannot_pay_for():
    hand = ["Wisp", "Rally", "Wisp", "Moss Troll"]
    t = clash("Ash Hound", "Wisp", {"defence-cost": "paid"}, hand=hand, sacrifices=1)
    shown = list(map(str, GAME.responses(GAME.view(t.state, 1))))
    assert shown == ["defend with Wisp", "defend with Moss Troll", "decline"]
    assert t.moves() == ["defend with Wisp", "decline"]
    assert GAME.explain(GAME.attack(t.state)).text.splitlines() == [
        "Ash Hound attacks gate 1",
        "AT 3",
        "A defender needs HP 4 to win",
    ]


def test_an_esper_keeps_its_slot_and_a_newcomer_takes_the_lowest_free_one():
    t = table("summon", {"field": {1: "Wisp", 3: "Wisp"}, "hand": ["Cinder Pup"], "sacrifices": 1})
    t.play("summon Cinder Pup")
    assert (t.stats(key="lane"), t.field()) == ([1, 2, 3], ["Wisp", "Cinder Pup", "Wisp"])


@pytest.mark.parametrize(("held", "cited"), [(0, True), (1, False)])
def test_o3_is_cited_only_when_the_new_sacrifice_card_was_needed(held, cited):
    t = table("sacrifice", {"hand": ["Wisp", "Rally"], "sacrifices": held})
    t.play("sacrifice Rally")
    assert ("O3" in t.play("summon Wisp")[0].rules) == cited


def test_a_sacrifice_card_is_hidden_from_the_opponent_until_it_is_discarded():
    t = table("sacrifice", {"hand": ["Moss Troll", "Riptide"]})
    (placed,) = t.play("sacrifice Moss Troll")
    assert "Moss Troll" in GAME.explain(placed.event, 0).text
    assert "Moss Troll" not in GAME.explain(placed.event, 1).text
    assert "Moss Troll" not in repr(GAME.playmat(GAME.view(t.state, 1)))
    t.play("play Riptide")
    assert "Moss Troll" in names(GAME.view(t.state, 1).sides[0].grave)


def test_you_pick_which_sacrifice_card_pays_for_an_event():
    zone = {"ready": ["Wisp"], "rested": ["Wisp", "Moss Troll"]}
    t = table(you={"hand": ["Grave Call"], "sacrifices": zone})
    t.play("play Grave Call")
    assert t.moves() == ["choose Wisp#rested", "choose Moss Troll#rested", "choose Wisp#ready"]
    assert t.refusal("skip") == {"OC-5.2"}
    t.play("choose Moss Troll")
    assert (t.field(), names(t.you.ready), names(t.you.rested)) == (
        ["Moss Troll"],
        ["Wisp"],
        ["Wisp"],
    )


def test_an_ultimate_stays_used_when_its_card_leaves_the_battlefield_and_returns():
    you = {"field": ["Gale Falcon"], "hand": ["Gale Falcon"], "sacrifices": 7}
    t = table(you=you, opponent={"hand": ["Riptide"], "sacrifices": 1})
    t.follow("use Gale Falcon", "end", "play Riptide", "end", "next")
    t.follow("summon Gale Falcon#spent", "summon Gale Falcon")
    assert t.refusal("use Gale Falcon@1") == {"OC-5.1", "O14"}
    assert not t.why_not("use Gale Falcon@2")


def test_an_ultimate_cannot_be_used_from_the_hand():
    t = table(you={"hand": ["Gale Falcon"], "sacrifices": 1})
    assert t.refusal("use Gale Falcon") == {"OC-5.1", "O14"}


def test_twenty_quiet_turns_with_empty_decks_are_a_draw_and_a_fallen_gate_starts_again():
    t = table(you={"deck": 0, "field": ["Wisp"]}, opponent={"deck": 0}, quiet_turns=19)
    t.follow("attack Wisp > gate@1", "decline", "end", *["end"] * 19)
    assert t.outcome is None
    assert t.play("end")[-1].standing == "house-rule"
    assert t.outcome == (None, "stalemate")


def test_turns_are_not_quiet_while_a_deck_has_cards():
    t = table(you={"deck": 0}, opponent={"deck": 60})
    t.follow(*["end"] * 40)
    assert (t.outcome, t.state.quiet_turns) == (None, 0)


def test_one_high_hp_esper_locks_the_game_when_winning_defenders_go_back_to_hand():
    you, opponent = {"deck": 0, "field": ["Moss Troll"]}, {"deck": 0, "hand": ["Glass Colossus"]}
    switches = {"winning-defender": "hand", "failed-attacker": "survives"}
    t = table("sacrifice", you, opponent, switches)
    for _ in range(10):
        t.follow("next", "next", "attack @1 > gate@1", "defend", "end", "end")
    assert t.outcome == (None, "stalemate")


def test_a_deck_without_five_gates_cannot_be_dealt():
    deck = Deck("Gateless", (GAME.demo_cards.find("Wisp"),) * 40)
    with pytest.raises(TutorError, match=r"Gateless.*OC-1\.3"):
        GAME.new([deck, deck], 1, GAME.read_switches())


def test_the_mat_turns_rested_cards_sideways_and_destroyed_gates_face_down():
    t = clash("Wisp", "Wisp", gates=[1, 3], sacrifices={"ready": 1, "rested": 1})
    yours, theirs = GAME.playmat(GAME.view(t.state, 0)).halves
    assert [(s.sideways, s.role) for s in yours.rows[0].spots] == [(True, "attacker")]
    assert [s.shows for s in theirs.rows[1].spots] == ["card", "broken", "card", "broken", "broken"]
    assert [(s.shows, s.sideways) for s in theirs.rows[2].spots] == [
        ("back", False),
        ("back", True),
    ]


def test_no_word_of_the_other_game_is_in_this_ones_wording():
    words = " ".join(
        GAME.wording.templates[kind] for t in GAME.data("wording").values() for kind in t
    )
    assert not [w for w in ("shield", "rider", "fierce", "henshin", "lane") if w in words.lower()]
