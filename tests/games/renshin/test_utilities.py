import pytest

from tests.support.renshin import defending, names, on, rider, table, utility


@pytest.mark.parametrize("phase", ["draw", "jingle", "attack"])
def test_a_utility_is_shown_paid_for_and_spent_in_any_phase(phase):
    t = table({3: "Kite", "hand": ["Battle Cry"]}, phase=phase).after("play Battle Cry")
    assert (t.you.fp, names(t.you.singularity), t.mine("attack")) == (2, ["Battle Cry"], {3: 50})
    assert (t.cited("played"), t.state.phase, t.to_move) == ("RS-13.5 RS-15.7 R48", phase, 0)
    assert "Battle Cry" in t.said("played", you=1)
    assert t.mine("acted") == {3: False}


@pytest.mark.parametrize(
    ("you", "rules"),
    [
        ({3: "Kite", "fp": 0, "hand": ["Battle Cry"]}, "RS-13.5 R48"),
        ({"hand": ["Battle Cry"]}, "RS-13.5 R56"),
        ({"hand": ["Fresh Lead", 3]}, "RS-13.5"),
        ({"hand": ["Wrong Turning"], "realities": 0}, "RS-13.5 R56"),
    ],
    ids=["too dear", "no target", "condition unmet", "no Reality left"],
)
def test_a_utility_that_could_do_nothing_is_refused(you, rules):
    t = table(you)
    assert (t.refusal("play"), t.moves("play")) == (rules, [])


def deciders(t, *moves):
    """Who is asked after each move."""
    return [t.just(move).to_move for move in moves]


def both_holding(phase="attack"):
    hand = ["Tailwind", "Tailwind"]
    return table({3: "Kite", "hand": hand}, {3: "Floe", "hand": hand}, phase)


def test_an_attack_has_a_window_before_and_after_the_response_turn_player_first():
    t = both_holding()
    assert deciders(t, "attack", "pass", "block", "pass") == [0, 1, 0, 1]
    assert not t.events("block-holds")
    assert (t.just("pass").state.phase, len(t.events("block-holds"))) == ("attack", 1)


def test_a_window_closes_only_on_two_passes_in_a_row():
    t = both_holding().just("attack", "pass", "block")
    assert deciders(t, "pass", "play Tailwind", "pass") == [1, 0, 1]
    assert t.state.phase == "counter"
    assert t.just("pass").state.phase == "attack"


def test_the_attacker_may_answer_a_utility_played_before_the_response():
    t = both_holding().just("attack", "pass")
    assert deciders(t, "play Tailwind", "play Tailwind", "pass", "pass") == [0, 1, 0, 1]
    assert "block" in t.moves()


def test_the_opponent_may_answer_a_utility_in_your_own_phase():
    t = both_holding("jingle").just("play Tailwind")
    assert (t.to_move, t.moves(), t.refusal("next")) == (
        1,
        ["play Tailwind", "pass"],
        "RS-15.4 R48",
    )
    assert (t.just("pass").to_move, t.state.phase) == (0, "jingle")


def test_the_opponent_has_a_window_as_a_phase_closes():
    t = both_holding("draw").just("next")
    assert (t.to_move, t.state.phase) == (1, "draw")
    assert (t.just("pass").state.phase, t.cited("passed")) == ("jingle", "RS-13.5 R48")


def test_a_utility_played_as_a_phase_closes_keeps_the_phase_open():
    t = both_holding("jingle").just("next", "play Tailwind")
    assert (t.to_move, t.state.phase, bool(t.moves("move"))) == (0, "jingle", True)


def test_the_end_phase_has_a_window_before_hands_refill():
    t = both_holding()
    assert deciders(t, "end", "pass", "play Tailwind", "pass") == [0, 1, 0, 1]
    assert (len(t.opponent.hand), len(t.just("pass").opponent.hand)) == (1, 6)


@pytest.mark.parametrize(
    ("opponent", "asked"),
    [
        ({}, 0),
        ({"hand": ["Kite"]}, 1),
        ({"maiden": "Junia"}, 1),
        ({"maiden": "Junia", "used": ["Junia: Address Book"]}, 0),
        ({"maiden": "Wren"}, 0),
    ],
)
def test_a_window_opens_on_public_facts_alone(opponent, asked):
    assert table({}, opponent, "draw").just("next").to_move == asked


def test_healing_comes_too_late_for_a_rider_that_has_fallen():
    t = defending({3: "Jolt", "hand": ["Hot Soup"]}, {3: "Tusk"}).after("attack", "block")
    assert t.just("end").refusal("play Hot Soup") == "RS-13.5 R56"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("give an ally +10 Attack", True),
        ("heal an ally 1", True),
        ("cleanse an ally", True),
        ("protect an ally from 1 damage", True),
        ("give an ally -10 Attack", False),
        ("hurt an ally 1", False),
        ("root an ally", False),
    ],
)
def test_only_a_helpful_utility_counts_toward_the_limit_of_two(text, counts):
    t = table({3: on("Kite", enhanced=2), "hand": [utility(text)]})
    assert t.refusal("play Trick") == "RS-13.6 R49" * counts
    t = table({3: on("Kite", enhanced=1), "hand": [utility(text), "Tailwind"]}).after("play Trick")
    assert t.refusal("play Tailwind") == "RS-13.6 R49" * counts


@pytest.mark.parametrize("between", ["; ", "\n"])
def test_a_utility_with_two_effects_is_one_enhancement(between):
    double = utility(f"give an ally +10 Attack{between}give an ally +10 Speed")
    t = table({3: on("Kite", enhanced=1), "hand": [double]}).after("play Trick")
    assert (t.mine("attack"), t.mine("speed"), t.you.field[2].enhanced) == ({3: 40}, {3: 40}, 2)


def test_the_limit_is_for_each_rider_and_a_field_wide_buff_skips_those_at_it():
    t = table({2: "Otter", 3: on("Kite", enhanced=2), "hand": ["Group Photo", "Tailwind"]})
    t.after("play Group Photo")
    assert (t.mine("attack"), t.cited("enhanced-twice")) == ({2: 30, 3: 30}, "RS-13.6 R49")
    assert t.just("play Tailwind").moves() == ["choose Otter@2"]


def test_the_count_survives_a_level_up_and_ends_with_the_turn():
    t = table({3: on("Kite", enhanced=2), "hand": ["Kite Gale", "Tailwind"]}, phase="jingle")
    assert t.after("henshin Kite Gale > @3").refusal("play Tailwind") == "RS-13.6 R49"
    assert t.after("end", "next", "play Tailwind").mine("speed") == {3: 70}


def test_a_maidens_help_is_no_utility():
    t = table({3: on("Kite", enhanced=2), "maiden": "Tamsin"}).after("use Tamsin with Rally")
    assert t.mine("attack") == {3: 50}


@pytest.mark.parametrize(("level", "damage"), [(2, 0), (3, 0), (4, 1)])
def test_protection_prevents_up_to_its_amount(level, damage):
    t = defending({3: "Kite", "hand": ["Lucky Charm"]}, {3: rider(level, 90)})
    assert t.after("attack", "play Lucky Charm", "block").mine("damage") == {3: damage}
    assert t.cited("prevented") == "RS-4.5"


def test_protection_is_used_up_across_attacks():
    t = defending({3: "Kite", "hand": ["Lucky Charm"]}, dict.fromkeys((2, 3, 4), "Tusk"))
    t.after("attack @2", "play Lucky Charm", "block")
    lost = [t.after(f"attack @{lane}", "block").mine("damage")[3] for lane in (3, 4)]
    assert lost == [0, 1]


@pytest.mark.parametrize(
    ("kind", "move", "damage"),
    [
        ("Fire", "attack with Ember Toss", 0),
        ("AR", "attack with Ember Toss", 0),
        ("Fire AP", "attack with Ember Toss", 1),
        ("Cryo AR", "attack with Ember Toss", 1),
        ("Fire", "attack", 1),
        ("Brute AD", "attack", 0),
    ],
)
def test_protection_may_name_a_symbol_and_a_damage_type(kind, move, damage):
    you = {3: "Kite", "hand": [utility(f"protect an ally from 1 {kind} damage")]}
    t = defending(you, {3: "Cinder Flare"}).after(move, "play Trick", "block")
    assert t.mine("damage") == {3: damage}


def test_a_discount_is_its_players_alone_and_ends_with_the_turn():
    t = table({"hand": ["Quick Change", "Floe"]}, {"hand": ["Floe"]}, "jingle")
    assert t.after("play Quick Change").label("henshin Floe > @1").cost == "1 FP"
    assert t.after("end", "next").label("henshin Floe > @1").cost == "2 FP"
    assert t.after("end", "next").label("henshin Floe > @1").cost == "2 FP"
    assert t.said("player-effect-ended") == "Your discount from Quick Change ends."
