from tests.support.renshin import GAME, defending, names, on, table


def test_a_passive_buff_is_for_both_sides():
    t = table({3: "Tusk"}, {3: "Cairn"}, reality="Furnace Floor").after("attack", "block")
    assert (t.mine("attack"), t.theirs("attack"), t.theirs("damage")) == ({3: 50}, {3: 30}, {3: 1})
    assert t.cited("sum") == "RS-4.1 RS-13.3"


def test_a_conditional_buff_is_for_each_side_that_meets_it():
    def attacks(yours, theirs):
        sides = ({3: "Otter", "shields": yours}, {3: "Otter", "shields": theirs})
        t = table(*sides, reality="Last Bridge")
        return t.mine("attack")[3], t.theirs("attack")[3]

    assert [attacks(3, 3), attacks(2, 3), attacks(3, 2), attacks(0, 2)] == [
        (20, 20),
        (40, 20),
        (20, 40),
        (40, 40),
    ]


def test_a_conditional_buff_begins_the_moment_its_condition_is_met():
    t = defending({3: "Otter", "shields": 3}, {1: "Kite", 3: "Kite"}, reality="Last Bridge")
    t.after("break shield@1 with @1", "attack @3", "counter")
    assert (t.theirs("damage"), t.cited("sum")) == ({1: 0, 3: 1}, "RS-4.1 RS-13.4")


def test_a_conditional_buff_ends_with_the_rider_that_met_it():
    text = "if you have a Fire ally: give each ally +10 Speed"
    t = table(
        {1: "Cinder", 2: "Tusk"}, {2: "Tusk"}, "jingle", reality={"name": "Kiln", "text": text}
    )
    assert (t.mine("speed")[2], t.theirs("speed")[2]) == (20, 10)
    assert t.after("sacrifice Cinder").mine("speed") == {2: 10}


def test_a_buff_for_each_rider_is_not_counted_once_for_each_side():
    t = table(
        {3: "Tusk"}, {3: "Tusk"}, reality={"name": "Ice", "text": "give each Rider +10 Speed"}
    )
    assert t.mine("speed") == t.theirs("speed") == {3: 20}


def test_a_stat_stops_at_zero():
    t = table({3: on("Tusk", boost={"speed": -10})}, {3: "Cairn"}, reality="Frozen Harbour")
    assert t.after("attack", "dodge").theirs("damage") == {3: 0}
    assert t.events("sum")[0].rules == ("RS-4.3", "RS-13.3", "R41")
    assert t.cited("sum") == "RS-4.3 RS-13.3"


def test_a_new_reality_comes_from_your_pile_and_the_old_goes_under_its_owners():
    you = {"hand": ["Wrong Turning"], "realities": ["Furnace Floor", "Open Field"]}
    t = table(you, {"realities": ["Last Bridge"]}, reality="Frozen Harbour").after("play")
    assert (t.state.reality.name, names(t.you.realities)) == ("Furnace Floor", ["Open Field"])
    assert names(t.opponent.realities) == ["Last Bridge", "Frozen Harbour"]
    assert "Furnace Floor" in names(GAME.cards(t.state, 0))
    assert t.cited("reality-changed") == "RS-13.3 RS-13.5 R9 R62"


def test_a_change_of_reality_in_mid_attack_changes_the_comparison():
    you = {3: "Tusk", "hand": ["Wrong Turning"], "realities": ["Furnace Floor"]}
    assert table(you, {3: "Cairn"}).after("attack", "block", "play").theirs("damage") == {3: 1}


def test_a_realitys_trigger_is_for_whoever_starts_a_turn():
    t = table(reality={"name": "Spring", "text": "at the start of your turn: gain 2 FP"})
    assert (t.after("end").opponent.fp, t.you.fp, t.after("end").you.fp) == (6, 3, 6)


def test_a_realitys_trigger_for_each_rider_reaches_both_sides():
    acid = {"name": "Acid", "text": "at the start of your turn: hurt each Rider 1"}
    t = table({3: "Tusk"}, {3: "Tusk"}, reality=acid).after("end")
    assert t.mine("damage") == t.theirs("damage") == {3: 1}
