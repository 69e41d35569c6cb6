import pytest

from tests.support.renshin import defending, on, rider, table, utility

ROOTS = {"root": "rooted", "trap": "trapped", "bind": "bound"}
STUNS = {
    "stun": "stunned",
    "freeze": "frozen",
    "paralyze": "paralyzed",
    "incapacitate": "incapacitated",
}


def inflicted(verb):
    t = table({3: "Tusk", "hand": [utility(f"{verb} an enemy")]}, {3: "Kite"})
    return t.after("play Trick", "attack")


@pytest.mark.parametrize("verb", ROOTS)
def test_a_rooted_rider_under_any_name_cannot_dodge(verb):
    t = inflicted(verb)
    assert (t.moves(), t.refusal("dodge")) == (["block", "counter"], "RS-14.2")
    assert t.why("dodge") == f"Kite is {ROOTS[verb]}, so it cannot Dodge."
    assert t.cited("rooted") == "RS-13.5 RS-14.2 R41"


@pytest.mark.parametrize("verb", STUNS)
def test_a_stunned_rider_under_any_name_can_only_block(verb):
    t = inflicted(verb)
    assert (t.moves(), t.refusal("dodge"), t.refusal("counter")) == (["block"], *["RS-14.3"] * 2)
    assert t.why("counter") == f"Kite is {STUNS[verb]}, so it cannot Counter."
    assert t.cited("stunned") == "RS-13.5 RS-14.3 R41"


def test_blindness_does_nothing_by_itself():
    t = inflicted("blind")
    assert (t.moves(), t.theirs("blinded")) == (["block", "dodge", "counter"], {3: True})
    assert t.cited("blinded") == "RS-13.5 RS-14.1 R41 R50"


@pytest.mark.parametrize("typed", ["binded", "freezed", "paralysed", "incapacitate"])
def test_the_rulebooks_own_spellings_are_understood(typed):
    assert not table({3: on("Kite", status=typed)}, phase="jingle").moves("move")


@pytest.mark.parametrize(("status", "clause"), [("trapped", "RS-14.2"), ("frozen", "RS-14.3")])
def test_a_held_rider_cannot_move_or_be_swapped_but_can_be_forced(status, clause):
    you = {1: on("Kite", status=status), 2: "Otter", "hand": [utility("move an ally")]}
    t = table(you, phase="jingle")
    assert (t.refusal("move Kite > @5"), t.refusal("move Otter > @1")) == (clause, f"{clause} R6")
    assert t.moves("move") == [f"move Otter@2 > @{lane}" for lane in (3, 4, 5)]
    t.after("play Trick", "choose Kite", "choose @5")
    assert (t.mine(), t.cited("pushed")) == ({2: "Otter", 5: "Kite"}, f"RS-13.5 {clause}")


def test_a_forced_move_needs_an_empty_slot():
    t = table({3: "Otter Riptide"}, dict.fromkeys(range(1, 6), "Floe"))
    assert t.refusal("use with Undertow") == "RS-7.4 R1"


ARMED = rider(ability="Zap: deal 30\nMend: heal self 1", finisher="Crush: deal 50\nNova: draw 1")


@pytest.mark.parametrize(
    ("move", "stopped"),
    [
        ("attack @3", True),
        ("attack @3 with Crush", True),
        ("use @3 with Nova", True),
        ("combine @3 with Zap", True),
        ("break shield@1 with @3", True),
        ("attack @3 with Zap", False),
        ("use @3 with Mend", False),
    ],
)
def test_a_stunned_rider_keeps_only_its_abilities_on_its_own_turn(move, stopped):
    def refusal(status, reading="forbidden"):
        you = {2: "Kite", 3: {**ARMED, "status": status}}
        return table(you, {3: "Floe"}, switches={"stunned-attack": reading}).refusal(move)

    assert refusal("stunned") == "RS-14.3 R50" * stopped
    assert refusal("stunned", "allowed") == refusal("rooted") == ""


def test_an_attack_by_a_rooted_rider_rests_on_an_interpretation():
    t = table({3: on("Kite", status="rooted")}, {3: "Floe"}).after("attack")
    assert t.cited("attacked") == "RS-8.1 RS-8.2 RS-15.1 R50"


def test_a_stunned_rider_cannot_counter_with_a_skill_under_either_reading():
    you = {3: {**ARMED, "status": "stunned"}}
    t = defending(you, {3: "Tusk"}, switches={"stunned-attack": "allowed"}).after("attack")
    assert t.refusal("counter with Zap") == "RS-14.3 R50"


def test_cleansing_removes_every_crowd_control_and_no_buff():
    kite = on("Kite", status=["frozen", "rooted", "blinded"], boost={"speed": -10})
    t = table({3: kite, "hand": ["Smelling Salts"]}).after("play")
    assert [t.mine(key)[3] for key in ("stunned", "rooted", "blinded", "speed")] == [0, 0, 0, 20]
    assert t.cited("cleansed") == "RS-13.5 RS-14.1"


@pytest.mark.parametrize(
    ("duration", "reading", "turn", "end_phases"),
    [
        ("", "one-turn", "you", 1),
        ("for 1 round", "one-turn", "you", 1),
        ("for 2 rounds", "one-turn", "you", 2),
        ("for 3 rounds", "one-turn", "opponent", 3),
        ("", "both-turns", "you", 1),
        ("for 1 round", "both-turns", "you", 2),
        ("for 2 rounds", "both-turns", "you", 4),
        ("for 2 rounds", "both-turns", "opponent", 3),
    ],
)
def test_the_round_in_which_an_effect_begins_counts(duration, reading, turn, end_phases):
    you = {"hand": [utility(f"freeze an enemy {duration}")]}
    t = table(you, {3: "Kite"}, "jingle", {"round": reading}, turn=turn)
    t.after(*["next"] * (turn == "opponent"), "play Trick")
    frozen = [t.after("end").theirs("stunned")[3] for _ in range(end_phases)]
    assert frozen == [True] * (end_phases - 1) + [False]
    assert t.cited("status-ended") == ("RS-15.2 R12" if duration else "RS-15.2 R41")


def test_a_repeat_renews_the_duration_and_does_not_add_to_it():
    t = table({"hand": [utility("root an enemy for 2 rounds")] * 2}, {3: "Kite"})
    t.after("play Trick", "end", "next", "play Trick")
    assert t.cited("refreshed") == "RS-15.6 R41"
    assert [t.after("end").theirs("rooted")[3] for _ in range(2)] == [True, False]


def test_two_crowd_controls_run_out_apart():
    t = table({3: on("Kite", status=["frozen", {"name": "rooted", "rounds": 2}])}).after("end")
    assert (t.mine("stunned"), t.mine("rooted")) == ({3: False}, {3: True})


def test_a_response_once_chosen_stands_though_the_rider_is_then_rooted():
    t = table({3: "Tusk", "hand": [utility("root an enemy")]}, {3: "Kite"})
    assert t.after("attack", "dodge", "play Trick").theirs("damage") == {3: 0}
