import pytest

from tutor.engine.document import Doc
from tutor.engine.errors import BadData


def test_keys_match_in_any_case_and_with_any_separator():
    for key in ("turn-number", "Turn Number", "TURN_NUMBER"):
        assert Doc({key: 3}).only(["turn-number"])["turn-number"].number() == 3


def test_a_missing_value_is_false_but_a_zero_is_not():
    assert (bool(Doc({})["a"]["b"]), bool(Doc({"a": 0})["a"])) == (False, True)


def test_an_error_names_the_path_the_cause_and_the_fix():
    with pytest.raises(BadData) as caught:
        Doc({"you": {"hand": [1, "x"]}})["you"]["hand"].items()[1].number(most=9)
    assert caught.value.path == ("you", "hand", 1)
    assert str(caught.value) == (
        "you.hand.1: “hand” cannot be “x”. Give it a whole number from 0 to 9."
    )


@pytest.mark.parametrize(
    ("value", "says"),
    [
        ({"feild": 1}, "Unknown key “feild”. Did you mean “field”"),
        ({"field": 1, "Field": 2}, "given twice"),
        (["field"], "cannot be a list"),
    ],
)
def test_only_refuses_unknown_and_repeated_keys(value, says):
    with pytest.raises(BadData, match=says):
        Doc(value).only(["field", "hand"])


@pytest.mark.parametrize("value", [30, 30.0, "30", " 30.0 "])
def test_a_whole_number_may_be_written_in_several_ways(value):
    assert Doc(value).number(least=30, most=30) == 30


@pytest.mark.parametrize("value", [None, True, 1.5, -1, 100_000, "", "nan", "inf", [1], 10**400])
def test_anything_else_is_no_number(value):
    with pytest.raises(BadData, match="whole number"):
        Doc(value).number()


def test_a_default_stands_in_only_for_a_missing_value():
    assert [Doc(None).number(3), Doc(0).number(3)] == [3, 0]
    assert [Doc(None).text("x"), Doc(" ").text("x")] == ["x", ""]
    assert [Doc(None).flag(True), Doc("No").flag(True)] == [True, False]


def test_a_flag_is_never_guessed():
    assert all(Doc(value).flag() for value in (True, "yes", "ON"))
    with pytest.raises(BadData, match="true or false"):
        Doc("maybe").flag()


def test_one_value_counts_as_a_list_of_one():
    assert [[item.value for item in Doc(v).items()] for v in (None, "a", ["a", "b"])] == [
        [],
        ["a"],
        ["a", "b"],
    ]


def test_a_choice_takes_any_spelling_and_suggests_the_nearest():
    assert Doc("Five Lanes").choice(["five-lanes", "three-slots"]) == "five-lanes"
    assert Doc("aq").choice({"Aqua": "Aqua", "AQ": "Aqua"}) == "Aqua"
    with pytest.raises(BadData, match="Did you mean “signed”"):
        Doc("singed").choice(["absolute", "signed"])


def test_a_failure_may_cite_the_rules_that_it_breaks():
    with pytest.raises(BadData, match=r"Too many \(RS-6.2\)\. Use 20\.") as caught:
        Doc(21).fail("Too many.", "Use 20.", "RS-6.2")
    assert caught.value.rules == ("RS-6.2",)
