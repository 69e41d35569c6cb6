"""The effects that need a setting of their own. Unless given, every stat is 20 and Stamina 9."""

import pytest

from tests.support.renshin import GAME, defending, maiden, names, on, rider, table, utility
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.session.resolution import resolution_at
from tutor.session.share import link_of, open_link

FOE = rider(name="Foe")
ROW = {lane: rider(name=name) for lane, name in ((1, "Left"), (2, "Mid"), (3, "Right"), (5, "Far"))}
BOTH_READINGS = pytest.mark.parametrize("reading", ["one-by-one", "declare-all"])


def striking(text, opponent=None, you=None, **keys):
    return table({3: rider(ability=f"Hit: {text}"), **(you or {})}, opponent or {3: FOE}, **keys)


def playing(text, you=None, opponent=None, **keys):
    you = you or {}
    return table({**you, "hand": [utility(text), *you.get("hand", ())]}, opponent, **keys)


def test_a_passive_that_does_something_once_happens_when_henshined():
    t = table({"hand": [rider(passive="gain 2 FP", cost=0)]}, phase="jingle").after("henshin > @1")
    assert (t.you.fp, t.after("end", "end").you.fp) == (5, 7)
    assert t.you.field[0].card.skills[0].text == "When Henshined, gain 2 FP."


@BOTH_READINGS
def test_each_target_of_an_attack_answers_for_itself(reading):
    t = striking(
        "1 FP: deal 40 Fire AR to each enemy; root it; draw 1", ROW, switches={"attacks": reading}
    )
    t.after("attack with Hit > Mid", "block", "choose enemy Far", "dodge")
    t.after("choose enemy Left", "block", "choose enemy Right", "counter")
    assert t.theirs("damage") == {1: 1, 2: 1, 3: 1, 5: 0}
    assert t.theirs("rooted") == {1: True, 2: True, 3: True, 5: False}
    assert (t.you.fp, len(t.you.hand), t.state.attack) == (2, 1, None)


def test_a_rider_that_is_sure_to_be_struck_cannot_help():
    t = striking("deal 40 to the target and its neighbours", ROW).after("attack with Hit > Mid")
    assert t.refusal("block with Left") == "RS-9.6 R34 R80"
    assert t.after("block").moves() == ["choose enemy Left@1", "choose enemy Right@3"]


def test_an_attack_on_up_to_so_many_may_stop_early():
    t = striking("deal 40 to up to 2 enemies", ROW).after("attack with Hit > Mid", "block")
    assert "skip" in t.moves()
    assert sum(t.after("choose enemy Far", "block").theirs("damage").values()) == 2
    assert t.state.attack is None


def test_a_repeated_attack_ends_with_its_target():
    t = striking("deal 2 true damage 3 times", {3: rider(stamina=4)})
    t.after("attack with Hit", "block", "choose", "block")
    assert (t.theirs(), t.state.attack) == ({}, None)


def test_each_target_has_a_diagram_of_its_own():
    t = striking("deal 40 to each enemy", ROW).after("attack with Hit > Mid")
    assert not any(each.then for each in resolution_at(GAME, t.node).responses)
    head = resolution_at(GAME, t.after("block", "choose enemy Far").node).head
    assert head.facts["target"].name == "Far"


def test_an_attack_on_several_joins_no_combination():
    t = striking("deal 40 to each enemy", you={2: rider(name="Pal")})
    assert t.refusal("combine Test with Hit > Foe") == "RS-8.8 R80"


def test_an_attack_may_be_limited_to_some_targets():
    t = striking("deal 40 to a frozen enemy", {2: rider(name="Cold", status="stunned"), 3: FOE})
    assert [move for move in t.moves() if "Hit" in move] == ["attack Test@3 with Hit > Cold@2"]


@pytest.mark.parametrize(("word", "move"), [("Dodged", "dodge"), ("Countered", "counter")])
def test_an_answer_that_is_barred_is_refused_with_its_source(word, move):
    t = striking(f"deal 40; this attack cannot be {word}").after("attack with Hit")
    assert t.why(move) == f"This attack cannot be {word}, because of Hit."
    assert {"dodge", "counter"} - set(t.moves()) == {move}


def test_an_attack_that_cannot_be_blocked_takes_the_level_difference():
    t = striking("deal 10; this attack cannot be Blocked", ROW).after("attack with Hit > Mid")
    assert (t.moves("block"), bool(t.label("block").warning)) == (["block"], True)
    assert t.after("block").theirs("damage")[2] == 1


@pytest.mark.parametrize(("status", "value"), [([], 30), ("blinded", 80)])
def test_instead_and_added_damage_change_the_number_compared(status, value):
    text = "deal 30; deal 60 instead if the target is crowd-controlled"
    text += "; this attack deals +20 damage for each blinded enemy"
    t = striking(text, {3: {**FOE, "status": status}}).after("attack with Hit", "block")
    assert t.events("block-fails")[0].facts["attacks"] == (value,)


def test_instead_may_depend_on_whoever_is_chosen():
    text = "give 2 allies +10 Attack; give it +30 Attack instead if it is Fire"
    t = playing(text, {1: rider(symbol="Fire"), 2: rider()}).after("play")
    assert t.mine("attack") == {1: 50, 2: 30}


def test_a_changed_normal_attack_counts_as_its_new_kind():
    you = {1: rider(passive="Normal Attacks by self deal Fire AR damage", attack=50)}
    wall = rider(passive="against Fire AR attacks: give self +30 Defense")
    t = table(you, {5: wall}, switches={"reach": "direct-adjacent"}).after("attack", "block")
    assert t.theirs("damage") == {5: 0}


@BOTH_READINGS
def test_only_the_next_attack_takes_up_a_waiting_bonus(reading):
    you = {2: rider(name="One"), 3: rider(name="Two")}
    t = playing("your next attack deals +20 damage", you, {3: FOE}, switches={"attacks": reading})
    moves = ["attack One > Foe", "block", "attack Two > Foe", "block"]
    t.after("play", *(sorted(moves) if reading == "declare-all" else moves))
    assert (t.theirs("damage"), t.you.grants, t.you.field[1].grants) == ({3: 1}, (), ())


def test_only_the_next_payment_is_discounted():
    you = {"hand": [rider(name="One"), rider(name="Two")]}
    t = playing("discount your next Henshin by 1", you, phase="jingle")
    assert t.after("play", "henshin One > @1", "henshin Two > @2").you.fp == 2


@pytest.mark.parametrize(
    ("time", "turns"),
    [
        ("", 1),
        ("this turn", 1),
        ("until your next turn", 2),
        ("for 3 rounds", 3),
        ("permanently", 5),
    ],
)
@pytest.mark.parametrize("step", ["give self +10 Speed", "self cannot move"])
def test_a_duration_ends_when_it_says(step, time, turns):
    t, held = striking(f"{step} {time}").after("use"), 0
    while held < 5 and (t.you.field[2].effects or t.you.field[2].grants):
        held += 1
        t.after("end")
    assert held == turns


def test_immunity_to_a_crowd_control_covers_its_other_names_only():
    t = playing("make an ally immune to being frozen; stun it; root it", {1: rider()}).after("play")
    assert (t.mine("stunned"), t.mine("rooted")) == ({1: False}, {1: True})
    t = playing("make an ally immune to crowd control; root it", {1: rider()}).after("play")
    assert t.said("immune") == "Test is immune to crowd control, because of Trick."


def test_immunity_to_enemy_effects_keeps_off_steps_and_standing_text():
    foe = rider(passive="give each enemy -10 Speed")
    them = {1: foe, "hand": [utility("hurt an enemy 1", "Brick")]}
    t = playing("make an ally immune to enemy effects", {1: rider()}, them).just("play Trick")
    assert (t.mine("speed"), t.refusal("play Brick")) == ({1: 20}, "RS-13.5 R77")


@pytest.mark.parametrize(
    ("deed", "phase", "move"),
    [
        ("attack shields", "attack", "break shield@1 with Test"),
        ("use skills", "attack", "use Test with Wave"),
        ("move", "jingle", "move Test > @1"),
        ("change form", "jingle", "henshin Test > @3"),
    ],
)
def test_what_a_rider_cannot_do_is_refused(deed, phase, move):
    held = rider(passive=f"self cannot {deed}", ability="Wave: draw 1")
    t = table({3: held, "hand": [rider(2)]}, phase=phase)
    assert t.why(move) == f"Test cannot {deed}, because of Test."


@pytest.mark.parametrize(
    ("deed", "text"), [("be healed", "heal an enemy 1"), ("be destroyed", "destroy each enemy"),
                       ("be targeted", "root an enemy"), ("move", "move an enemy"),
                       ("be moved", "move an enemy")]
)  # fmt: skip
def test_what_cannot_be_done_to_a_rider_is_refused(deed, text):
    t = playing(text, opponent={3: rider(passive=f"self cannot {deed}")})
    assert t.refusal("play Trick") == "RS-13.5 R77"


def test_a_rider_that_cannot_be_attacked_still_guards():
    t = table({3: rider()}, {3: rider(name="Ghost", passive="self cannot be attacked")})
    assert (t.refusal("attack > Ghost"), t.refusal("break shield@3")) == ("RS-8.1 R77", "RS-8.5")


def test_a_rider_survives_once_and_then_falls():
    text = "when it would be defeated, once per game: self survives on 1 Stamina; gain 1 FP"
    them = {3: rider(stamina=3, passive=text)}
    t = playing("hurt an enemy 5", {"hand": [utility("hurt an enemy 1", "Again")]}, them)
    assert (t.after("play Trick").theirs("stamina"), t.opponent.fp) == ({3: 1}, 4)
    assert t.after("play Again").theirs() == {}
    t = playing("an ally survives on 1 Stamina; destroy it", {1: rider()}).after("play")
    assert (t.mine("stamina"), t.you.field[0].grants) == ({1: 1}, ())


@pytest.mark.parametrize(("stamina", "fp"), [(1, 5), (2, 3)])
def test_if_it_falls_looks_at_the_step_or_the_attack_before(stamina, fp):
    them = {3: rider(stamina=stamina)}
    assert playing("hurt an enemy 1; gain 2 FP if it falls", {}, them).after("play").you.fp == fp
    t = striking("deal 40; gain 2 FP if it falls", them).after("attack with Hit", "block")
    assert t.you.fp == fp


@pytest.mark.parametrize(
    ("fp", "moves", "drawn"), [(1, ["choose yes"], 2), (1, ["skip"], 0), (0, [], 0)]
)
def test_if_you_do_needs_the_payment_to_have_been_made(fp, moves, drawn):
    star = rider(cost=0, passive="when Henshined: may pay 1 FP; draw 1 if you do; draw 1 if you do")
    t = table({"fp": fp, "hand": [star]}, phase="jingle").after("henshin > @1", *moves)
    assert len(t.you.hand) == drawn


def test_every_cost_is_paid_before_the_skill_happens():
    text = "2 FP, 1 Stamina, discard 1, sacrifice another ally: draw 1 for each card in your hand"
    t = striking(text, you={1: rider(name="Pal"), "hand": [rider(name="A"), rider(name="B")]})
    assert t.label("use Test@3 with Hit").cost.endswith("discard 1 card + sacrifice another ally")
    t.after("use Test with Hit", "choose A")
    assert (t.you.fp, t.mine("damage"), len(t.you.hand)) == (1, {3: 1}, 2)
    assert names(t.you.singularity) == ["Pal", "A"]


def test_a_utility_cannot_be_discarded_to_pay_for_itself():
    assert playing("discard 1: draw 2").refusal("play Trick") == "RS-13.5 R86"


@pytest.mark.parametrize(
    ("limit", "first", "later"),
    [
        ("once per game", 1, 0),
        ("twice per game", 2, 0),
        ("3 times per game", 3, 0),
        ("once per turn", 1, 1),
        ("twice per turn", 2, 2),
        ("3 times per turn", 3, 3),
        ("twice per turn, 3 times per game", 2, 1),
    ],
)
def test_a_limit_counts_uses(limit, first, later):
    t, uses = table({"maiden": maiden(passive=f"{limit}: gain 1 FP")}), []
    for _ in range(2):
        before = t.you.fp
        while t.moves("use"):
            t.after("use Ada")
        uses.append(t.you.fp - before)
        t.after("end", "end")
    assert uses == [first, later]


def test_two_limited_lines_of_one_card_are_counted_apart():
    lines = "when it moves, once per turn: gain 1 FP | when it moves, once per turn: draw 1"
    t = table({1: rider(passive=lines)}, phase="jingle").after("move > @2", "move > @3")
    assert (t.you.fp, len(t.you.hand)) == (4, 1)


def test_a_swap_and_a_redirect_put_the_ally_under_attack():
    text = "Switch: immediately: swap self with an adjacent ally; redirect the attack to it"
    t = defending({2: rider(name="Pal"), 3: rider(ability=text)}, {3: rider(attack=50)})
    t.after("attack > @3", "use Test with Switch", "block")
    assert (t.mine(), t.mine("damage")) == ({2: "Test", 3: "Pal"}, {2: 0, 3: 1})


def test_a_rooted_rider_cannot_move_by_its_own_skill():
    t = table({3: rider(ability="Dash: move self", status="rooted")})
    assert t.refusal("use Test with Dash") == "RS-14.2"


def test_each_rider_is_moved_when_the_text_says_each():
    t = playing("move each enemy", {}, {1: FOE, 2: rider()}).after("play", "choose @5", "choose @4")
    assert t.theirs() == {4: "Test", 5: "Foe"}


def test_a_skill_marked_as_an_assist_needs_no_target():
    pal = rider(name="Pal", ability="Cheer: as an Assist: draw 1")
    t = defending({1: pal, 2: pal, 3: rider()}, {3: FOE}).after("attack > @3")
    assert (t.moves("use"), t.refusal("use Pal@1")) == (["use Pal@2 with Cheer"], "RS-9.16 R3")


def test_a_defeated_rider_may_come_back_and_still_has_neighbours():
    text = "when it is defeated: hurt each adjacent enemy 1; {}"
    t = playing("destroy an ally", {1: rider(passive=text.format("recover self"))}, {2: FOE})
    assert (names(t.after("play").you.hand), t.theirs("damage")) == (["Test"], {2: 1})
    t = playing("destroy an ally", {1: rider(passive=text.format("special summon self"))})
    assert t.after("play", "choose @4").mine() == {4: "Test"}


def test_the_opponent_picks_what_they_discard():
    t = playing("the opponent discards 1", {}, {"hand": [rider(name="A"), rider(name="B")]})
    assert (t.just("play Trick").to_move, t.moves()) == (1, ["choose A", "choose B"])


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("draw until you hold 5", 5),
        ("discard 1 at random", 2),
        ("discard your hand", 0),
        ("shuffle your hand into the deck; draw 1", 1),
    ],
)
def test_the_hand_ends_at_the_size_that_the_text_gives(text, hand):
    assert len(playing(text, {"hand": [3]}).after("play").you.hand) == hand


def test_shields_are_counted_restored_and_looked_at():
    text = "gain 1 FP for each shield you have; draw 1 for each shield you have lost"
    t = playing(f"{text}; restore a shield; look at your shields", {"shields": 4}).after("play")
    assert (t.you.fp, len(t.you.hand), t.you.shields_left) == (7, 1, 5)
    assert t.said("peek-shields", you=1) == "The opponent looks at the opponent's shields."


DECK = [rider(name=name) for name in "CABD"]


def test_a_searcher_sees_the_deck_but_not_its_order():
    t = playing("search for a Rider", {"deck": DECK}).just("play Trick")
    assert names(GAME.view(t.state, 0).sides[0].deck) == list("ABCD")
    assert set(names(GAME.view(t.state, 1).sides[0].deck)) == {"Hidden card"}
    assert t.after("choose B").said("found", you=1).startswith("The opponent shows B")
    assert set(names(GAME.view(t.state, 0).sides[0].deck)) == {"Hidden card"}


def test_a_search_waits_even_when_it_can_find_nothing():
    assert playing("search for a Utility", {"deck": DECK}).just("play Trick").moves() == ["skip"]


@pytest.mark.parametrize(
    ("end", "moves", "deck"),
    [
        ("and take a card", ["choose A"], "DCB"),
        ("and reorder them", ["choose B", "choose C"], "BCAD"),
        ("and put any on the bottom", ["choose A", "skip"], "CBDA"),
    ],
)
def test_cards_that_are_looked_at_go_where_the_player_says(end, moves, deck):
    t = playing(f"look at the top 3 cards {end}", {"deck": DECK}).just("play Trick")
    assert names(GAME.view(t.state, 0).sides[0].deck) == [*"CAB", "Hidden card"]
    told = [GAME.explain(each.event, 1).text for each in t.follow(*moves)]
    assert "".join(names(t.you.deck)) == deck
    assert not [text for text in told if " A " in text or " B " in text]


def test_a_rider_that_is_readied_acts_again():
    t = playing("ready an ally", {3: on(rider(), acted=True)}, {3: FOE}).after("play")
    assert t.moves("attack") == ["attack Test@3 > Foe@3"]


def test_a_conditional_buff_says_that_it_is_for_one_side():
    reality = {"name": "Sea", "ability": "if there is an Aqua Rider: give each Rider +10 Speed"}
    t = table({1: rider(symbol="Aqua")}, {1: rider()}, reality=reality)
    assert (t.mine("speed"), t.theirs("speed")) == ({1: 30}, {1: 20})
    assert t.state.reality.skills[0].text == "If there is an Aqua ally, give each ally +10 Speed."


def test_gained_text_is_marked_and_written_to_a_board():
    t = playing(
        "an ally cannot Dodge for 2 rounds; your next attack deals +10 damage", {1: rider()}
    )
    mat = GAME.playmat(t.after("play").state)
    assert mat.halves[0].rows[0].spots[0].marks == ("cannot · 2 rounds",)
    assert [GAME.explain(each, 0).text for each in mat.notices[1:]] == [
        "“Your next attack deals +10 damage” holds for you until it is used.",
        "Test has the text “This Rider cannot Dodge” for 2 rounds, counting this one.",
    ]
    board = GAME.write_board(t.state, lambda card: dict(card.definition))
    assert GAME.read_board(Doc(board), GAME.demo_cards, t.state.switches) == t.state
    with pytest.raises(TutorError, match="not text that can stay on this Rider"):
        table({1: on(rider(), gained=[{"text": "draw 1"}])})


def test_the_timings_and_exceptions_of_a_skill():
    t = striking("win or lose: deal 10; gain 1 FP").after("attack with Hit", "block")
    assert t.you.fp == 4
    t = defending({3: rider(ability="Slip: immediately: evade")}, {3: rider(attack=90)})
    assert t.after("attack", "use Test with Slip").mine("damage") == {3: 0}
    t = table({"hand": [rider(ability="from your hand: special summon self")]})
    assert t.after("use Test", "choose @2").mine() == {2: "Test"}
    t = table({"hand": [rider(3, passive="it needs no base to Henshin")]}, phase="jingle")
    assert t.after("henshin > @1").mine("level") == {1: 3}
    t = playing("hurt an ally 9", {1: rider(passive="it stays at 0 Stamina until the End Phase")})
    assert (t.after("play").mine("stamina"), t.after("end").mine()) == ({1: 0}, {})
    them = {"shields": 3, "maiden": maiden(ability="at 3 shields lost: gain 2 FP")}
    assert (
        playing("break a shield", {}, them).after("play", "choose shield@1", "use").opponent.fp == 5
    )


@BOTH_READINGS
def test_steps_before_an_attack_happen_before_it_is_answered(reading):
    text = "stun the target; give self +10 Speed for this attack; deal 40"
    t = striking(text, switches={"attacks": reading}).after("attack with Hit")
    assert (t.theirs("stunned"), t.mine("speed")) == ({3: True}, {3: 30})
    assert (t.after("block").theirs("damage"), t.mine("speed")) == ({3: 1}, {3: 20})


@pytest.mark.parametrize(("damage", "fp", "hand"), [(40, 4, 0), (10, 3, 1)])
def test_a_later_step_may_depend_on_how_the_attack_went(damage, fp, hand):
    text = f"win or lose: deal {damage}; gain 1 FP if the attack wins; draw 1 if the attack fails"
    t = striking(text).after("attack with Hit", "block")
    assert (t.you.fp, len(t.you.hand)) == (fp, hand)


def test_splash_may_leave_out_the_target():
    t = striking("deal 40; hurt each enemy other than the target 2", ROW)
    assert t.after("attack with Hit > Mid", "block").theirs("damage") == {1: 2, 2: 1, 3: 2, 5: 2}


def test_a_maiden_may_save_an_ally_once():
    ada = maiden(passive="when an ally would be defeated: it survives on 1 Stamina")
    t = playing("hurt each ally 9", {1: rider(), 2: rider(), "maiden": ada}).after("play")
    assert t.mine("stamina") == {1: 1}


def test_a_utility_may_be_limited_to_a_phase():
    text = "on your turn, during the Attack Phase: draw 1"
    assert playing(text, phase="jingle").refusal("play Trick") == "RS-13.5"
    assert playing(text).moves("play") == ["play Trick"]


def test_a_cost_may_depend_on_the_card():
    cheap = rider(cost=5, passive="this card costs 1 FP less for each enemy")
    assert table({"hand": [cheap]}, {1: FOE}, "jingle").moves("henshin") == []
    assert table({"hand": [cheap]}, ROW, "jingle").after("henshin > @1").you.fp == 2
    you = {"fp": 1, "hand": [rider(name="Plain"), rider(name="Hot", symbol="Fire", cost=3)]}
    t = playing("discount your next Fire Henshin by 3", you, phase="jingle")
    assert t.after("play", "henshin Plain > @1", "henshin Hot > @2").you.grants == ()


def test_a_link_opens_in_the_middle_of_an_effect_and_of_an_attack_on_several():
    t = striking("deal 40 to each enemy", ROW).after("attack with Hit > Mid", "block")
    u = playing("look at the top 3 cards and reorder them", {"deck": DECK}).just("play", "choose B")
    assert [open_link(link_of(each)).state for each in (t, u)] == [t.state, u.state]


@pytest.mark.parametrize(
    ("them", "moves", "damage", "fp"),
    [(True, ["choose Foe"], [1], 3), (True, ["skip"], [0], 5), (False, [], [], 5)],
)
def test_one_of_two_effects_happens_though_the_first_has_no_target(them, moves, damage, fp):
    card = utility("may hurt an enemy 1; gain 2 FP if you do not", "Fork")
    t = table({"fp": 3, "hand": [card]}, {1: rider(name="Foe")} if them else {})
    t.after("play Fork", *moves)
    assert (list(t.theirs("damage").values()), t.you.fp) == (damage, fp)


@pytest.mark.parametrize(("stamina", "fp"), [(1, 0), (2, 7)])
def test_a_step_may_wait_for_its_target_to_stay(stamina, fp):
    card = utility("hurt an enemy 1; gain 7 FP unless it falls", "Jab")
    t = table({"fp": 0, "hand": [card]}, {1: rider(stamina=stamina)}).after("play Jab")
    assert t.you.fp == fp


def test_the_opponents_whole_hand_is_discarded():
    card = utility("the opponent discards their hand", "Gust")
    t = table({"hand": [card, FOE]}, {"hand": [FOE, FOE]}).after("play Gust")
    assert [len(side.hand) for side in t.state.sides] == [1, 0]


@pytest.mark.parametrize(
    ("text", "left", "buried"),
    [
        ("look at the top 3 cards and take a card and discard the rest", "D", "BC"),
        ("look at the top 3 cards and take a card and shuffle the rest", "BCD", ""),
    ],
)
def test_the_cards_that_are_not_taken_go_where_the_text_says(text, left, buried):
    t = table({"hand": [utility(text, "Dig")], "deck": [rider(name=name) for name in "CABD"]})
    side = t.after("play Dig", "choose A").state.sides[0]
    assert (names(side.hand), sorted(names(side.deck))) == (["A"], list(left))
    assert sorted(names(side.singularity)) == [*buried, "Dig"]
