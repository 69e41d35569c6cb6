"""The effects that need a setting of their own."""

import pytest

from tests.support.obsidian import GAME, esper, event, names, table
from tutor.engine.document import Doc
from tutor.session.share import link_of, open_link

RAIDER = esper(3, 1, "Raider")
DECK = [esper(name=name) for name in "CABD"]


def playing(text, opponent=None, phase="summon", hand=(), **you):
    return table(phase, {"hand": [event(text), *hand], "sacrifices": 3, **you}, opponent)


def after(t, *moves):
    t.follow(*moves)
    return t


def test_a_defender_waits_in_the_battle_while_its_effect_asks():
    guard = esper(1, 3, "Guard", effect="when it defends: may discard 1; give self +1 HP if you do")
    t = table(you={"field": [RAIDER]}, opponent={"hand": [guard, 1]})
    after(t, "attack Raider > gate@1", "defend with Guard")
    (spot,) = GAME.playmat(GAME.view(t.state, 0)).halves[1].rows[0].spots
    assert (spot.face.name, spot.role, t.to_move) == ("Guard", "target", 1)
    assert "Guard" in names(GAME.cards(t.concede(0) and t.state, 1))
    t.undo()
    after(t, "choose Blank card")
    assert (t.field(0), t.stats(1, "hp")) == ([], [4])


def test_a_standing_bonus_for_defending_ends_with_the_battle():
    guard = esper(1, 3, "Guard", effect="if self is defending: give self +2 HP")
    t = table(you={"field": [RAIDER]}, opponent={"hand": [guard]})
    after(t, "attack Raider > gate@1", "defend with Guard")
    assert (t.field(0), t.stats(1, "hp")) == ([], [3])


def test_a_defender_that_is_destroyed_before_the_battle_has_still_saved_the_gate():
    slayer = esper(effect="when it is defended against: destroy the defender")
    t = table(you={"field": [slayer]}, opponent={"hand": [esper(1, 9, "Wall")]})
    after(t, "attack Test > gate@1", "defend with Wall")
    assert (t.field(0), names(t.opponent.grave), len(t.opponent.gates)) == (["Test"], ["Wall"], 5)


def test_only_the_described_defenders_are_refused():
    sneak = esper(effect="attacks by self cannot be defended by an esper with 3 or less HP")
    t = table(you={"field": [sneak]}, opponent={"hand": [esper(1, 3, "Low"), esper(1, 4, "High")]})
    assert after(t, "attack Test > gate@1").moves() == ["defend with High", "decline"]
    assert t.refusal("defend with Low") == {"OC-4.2", "O37"}


def test_only_the_next_attack_takes_up_a_waiting_bonus():
    them = {"hand": [esper(1, 4, "Wall")] * 2}
    t = playing("your next attack gets +1 AT", them, "attack", field=[RAIDER, RAIDER])
    after(t, "play Test Event", "attack Raider@1 > gate@1", "defend with Wall")
    after(t, "attack Raider@2 > gate@1", "defend with Wall")
    assert (t.stats(), names(t.opponent.grave)) == ([3], ["Wall"])


def test_an_esper_that_cannot_ready_misses_its_next_attack():
    t = playing("rest an enemy; it cannot ready for 2 turns", {"field": [RAIDER]})
    assert after(t, "play Test Event", "end").stats(1, "rested") == [True]
    assert after(t, "end", "end").stats(1, "rested") == [False]


def test_a_standing_halt_holds_while_its_condition_does():
    loner = esper(effect="unless there is another ally: halt self")
    assert table(you={"field": [loner]}).refusal("attack Test > gate@1") == {"OC-4.1", "O37"}
    assert table(you={"field": [loner, RAIDER]}).refusal("attack Test > gate@1") == set()


def test_an_immune_esper_cannot_be_chosen_and_the_others_can():
    them = {"field": [RAIDER], "hand": [event("destroy an enemy")], "sacrifices": 1}
    field = [esper(name=name) for name in "ABC"]
    t = playing("make an ally immune to enemy effects until your next turn", them, field=field)
    after(t, "play Test Event", "choose A", "end", "play Test Event")
    assert t.moves() == ["choose enemy B@2", "choose enemy C@3"]
    assert t.refusal("choose enemy A") == {"OC-5.2", "O37"}


def test_up_to_two_targets_are_affected_together():
    t = playing("destroy up to 2 enemies; draw 1 if it falls", {"field": DECK})
    assert after(t, "play Test Event", "choose enemy A").field(1) == list("CABD")
    assert (after(t, "skip").field(1), len(t.you.hand)) == (list("CBD"), 1)


def test_the_highest_is_found_among_those_described():
    field = [esper(5, 1, "Big"), esper(2, 1, "Small")]
    t = playing("destroy an enemy with the highest AT", {"field": field}, field=[esper(9)])
    assert after(t, "play Test Event").field(1) == ["Small"]


@pytest.mark.parametrize(("text", "hand", "field"), [("recover self", 1, 0), ("revive self", 0, 1)])
def test_a_destroyed_esper_may_come_back(text, hand, field):
    t = playing("destroy an ally", field=[esper(effect=f"when it is destroyed: {text}")])
    assert (len(after(t, "play Test Event").you.hand), len(t.field())) == (hand, field)


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("draw until you hold 5", 5),
        ("discard 1 at random", 2),
        ("discard your hand", 0),
        ("shuffle your hand into the deck; draw 1", 1),
        ("draw 1 for each card in your hand", 6),
        ("draw 1 for each sacrifice card you have", 5),
    ],
)
def test_the_hand_ends_at_the_size_that_the_text_gives(text, hand):
    assert len(after(playing(text, hand=[3]), "play Test Event").you.hand) == hand


def test_further_costs_come_before_the_usual_one():
    text = "rest self, rest 2 sacrifice cards, discard 1, sacrifice another ally: draw 2"
    you = {"field": [esper(ultimate=text), RAIDER], "hand": 1}
    assert table(you={**you, "sacrifices": 1}).refusal("use Test") == {"OC-5.1", "O42"}
    t = after(table(you={**you, "sacrifices": 2}), "use Test")
    assert (t.stats(0, "rested"), len(t.you.rested), len(t.you.hand)) == ([True], 1, 2)


@pytest.mark.parametrize(
    ("limit", "first", "later"),
    [
        ("once per game", 1, 0),
        ("twice per game", 2, 0),
        ("3 times per game", 3, 0),
        ("once per turn", 1, 1),
        ("twice per turn", 2, 2),
        ("3 times per turn", 3, 3),
    ],
)
def test_a_limit_counts_triggers(limit, first, later):
    watcher = esper(effect=f"when another ally is summoned, {limit}: mill 1")
    t = table("summon", {"field": [watcher], "hand": [esper(name="Imp", cost=0)] * 8})
    assert len(after(t, *["summon Imp"] * 4).you.grave) == first
    assert len(after(t, "end", "end", "next", *["summon Imp"] * 4).you.grave) == first + later


def test_an_end_of_turn_effect_may_ask_before_the_turn_passes():
    t = table(you={"field": [esper(effect="at the end of your turn: may draw 1")]})
    assert (after(t, "end").to_move, t.state.turn) == (0, 3)
    assert (after(t, "choose yes").to_move, t.state.turn, len(t.you.hand)) == (1, 4, 1)


def test_a_searcher_sees_the_deck_but_not_its_order():
    t = after(playing("may search for an esper", deck=DECK), "play Test Event")
    assert set(names(GAME.view(t.state, 0).sides[0].deck)) == {"Hidden card"}
    assert names(GAME.view(after(t, "choose yes").state, 0).sides[0].deck) == list("ABCD")
    assert set(names(GAME.view(t.state, 1).sides[0].deck)) == {"Hidden card"}
    assert sorted(names(after(t, "choose B").you.deck)) == list("ACD")


def test_gained_text_is_marked_and_written_to_a_board():
    text = "give an ally +1 AT permanently; it cannot be targeted; discount your next summon by 1"
    t = after(playing(f"once per game: {text}", field=[RAIDER]), "play Test Event")
    mat = GAME.playmat(t.state)
    assert mat.halves[0].rows[0].spots[0].marks == (
        "+1 AT · for good",
        "cannot · this turn",
    )
    assert [GAME.explain(each, 0).text for each in mat.notices] == [
        "“Your next summon costs 1 less” holds for you until it is used.",
        "Raider has the text “This esper cannot be targeted” until this turn ends.",
    ]
    board = GAME.write_board(t.state, lambda card: dict(card.definition))
    assert GAME.read_board(Doc(board), GAME.demo_cards, t.state.switches) == t.state


def test_an_event_for_an_attack_is_played_then_and_only_then():
    brace = event("while you are attacked: your defenders get +2 HP for this battle")
    other = {**event("draw 1"), "name": "Study"}
    them = {"hand": [brace, other, esper(1, 2, "Guard")], "sacrifices": 2}
    assert table("summon", them).refusal("play Test Event") == {"OC-5.2", "O48"}
    t = after(table(you={"field": [RAIDER]}, opponent=them), "attack Raider > gate@1")
    assert (t.refusal("play Study"), t.refusal("play Test Event")) == ({"OC-5.2", "O15"}, set())
    after(t, "play Test Event", "defend with Guard")
    assert (t.field(0), t.field(1), t.opponent.grants) == ([], ["Guard"], ())


def test_an_esper_in_the_hand_may_change_its_own_cost_or_refuse_to_defend():
    giant = esper(cost=3, effect="this card costs 1 less for each enemy | self cannot defend")
    assert "summon Test" not in table("summon", {"hand": [giant], "sacrifices": 2}).moves()
    t = table("summon", {"hand": [giant], "sacrifices": 2}, {"field": [RAIDER]})
    assert after(t, "summon Test").you.ready == ()
    t = after(table(you={"field": [RAIDER]}, opponent={"hand": [giant]}), "attack Raider > gate@1")
    assert t.moves() == ["decline"]


def test_every_sacrifice_card_may_be_readied():
    t = playing("ready each sacrifice card", sacrifices={"rested": 4})
    assert len(after(t, "play Test Event").you.ready) == 3


@pytest.mark.parametrize(("move", "field", "held"), [("choose Foe", 0, 0), ("skip", 1, 2)])
def test_one_of_two_effects_happens(move, field, held):
    t = playing("may destroy an enemy; draw 2 if you do not", {"field": [esper(name="Foe")]})
    after(t, "play Test Event", move)
    assert (len(t.field(1)), len(t.state.sides[0].hand)) == (field, held)


@pytest.mark.parametrize(("move", "left"), [("play Test Event", 1), ("summon Slayer", 0)])
def test_a_bar_on_events_does_not_stop_an_esper(move, left):
    foe = esper(name="Foe", effect="self cannot be destroyed by Events")
    slayer = esper(name="Slayer", effect="when summoned: destroy each enemy")
    t = after(playing("destroy each enemy", {"field": [foe]}, hand=[slayer]), move)
    assert len(t.field(1)) == left


@pytest.mark.parametrize(("foe", "held"), [("", [0, 2]), ("self cannot be destroyed", [0, 0])])
def test_a_step_may_wait_for_its_target_to_stay(foe, held):
    text = "destroy each enemy; the opponent discards their hand unless it falls"
    t = after(playing(text, {"field": [esper(effect=foe)], "hand": [2]}), "play Test Event")
    assert [len(side.hand) for side in t.state.sides] == held


@pytest.mark.parametrize(
    ("text", "left", "buried"),
    [
        ("look at the top 3 cards and take a card and discard the rest", "D", "BC"),
        ("look at the top 3 cards and take a card and shuffle the rest", "BCD", ""),
    ],
)
def test_the_cards_that_are_not_taken_go_where_the_text_says(text, left, buried):
    side = after(playing(text, deck=DECK), "play Test Event", "choose A").state.sides[0]
    assert (names(side.hand), sorted(names(side.deck))) == (["A"], list(left))
    assert sorted(card.name for card in side.grave if len(card.name) == 1) == list(buried)


def test_a_link_opens_when_a_deck_is_refilled_during_the_quiet_turns():
    you = {
        "deck": 0,
        "sacrifices": 1,
        "hand": [event("put 1 card from your hand on the bottom"), "Wisp"],
    }
    t = table("summon", you, {"deck": 0}, **{"quiet-turns": 5})
    assert GAME.playmat(t.state).notices
    t.follow("play Test Event", "choose Wisp")
    assert len(t.state.sides[0].deck) == 1
    assert not GAME.playmat(t.state).notices
    assert open_link(link_of(t)).state == t.state
