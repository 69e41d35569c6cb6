import pytest

from tests.support.renshin import rider, table
from tutor.engine.errors import AmbiguousMove, IllegalAction, MalformedMove, TutorError
from tutor.engine.notation import LONGEST_MOVE, Action, Ref, parse


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("end", Action("end")),
        ("henshin Kite Gale > @3", Action("henshin", Ref("Kite Gale"), (), Ref(lane=3))),
        (
            "attack Kite@3 with Gale Kick > Floe@2",
            Action("attack", Ref("Kite", 3), (Ref("Gale Kick"),), Ref("Floe", 2)),
        ),
        ("block with Otter@2 + @4", Action("block", using=(Ref("Otter", 2), Ref(lane=4)))),
        ("choose enemy Kite#L2@12", Action("choose", Ref("Kite", 12, True, "L2"))),
        ('play "Tea with Milk"', Action("play", Ref("Tea with Milk"))),
        ("play Don't Panic!", Action("play", Ref("Don't Panic!"))),
        ("play 仮面の戦士", Action("play", Ref("仮面の戦士"))),
    ],
)
def test_a_move_is_read_and_written_the_same_way(text, action):
    assert (parse(text), str(action)) == (action, text)


@pytest.mark.parametrize(
    "typed", ["ATTACK Kite@3 > Floe", " attack  Kite @ 3>Floe\n", "attack Kite@3->Floe"]
)
def test_spacing_the_verbs_case_and_the_arrow_do_not_matter(typed):
    assert str(parse(typed)) == str(parse("attack Kite@3 → Floe")) == "attack Kite@3 > Floe"


@pytest.mark.parametrize(
    "name",
    [
        '<img src=x onerror=alert(1)> "A\\B": =1+1',
        "Enemy Mine",
        "with",
        "A+B",
        "No#1",
        "a->b",
        "-x",
    ],
)
def test_a_name_that_could_be_taken_for_notation_is_quoted(name):
    action = Action("play", Ref(name, 2))
    assert str(action).startswith('play "')
    assert parse(str(action)) == action


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with a verb"),
        ("@3 attack", "starts with a verb"),
        ('play "Kite', "never closed"),
        (r'play "a\q"', "stray backslash"),
        ("attack Kite >", "Nothing follows “>”"),
        ("block with", "Nothing follows “with”"),
        ("block with @2 +", r"Nothing follows “\+”"),
        ("play Kite#", "Nothing follows “#”"),
        ("attack @0", "a number from 1"),
        ("attack @two", "a number from 1"),
        ("attack @1000", "a number from 1"),
        ("attack Kite > Floe with Zap", "“with” is out of place"),
        ("attack Kite + Otter", r"“\+” is out of place"),
        pytest.param("play " + "x" * LONGEST_MOVE, "too long", id="huge"),
    ],
)
def test_text_that_is_no_move_gets_a_cause_and_a_fix(text, cause):
    with pytest.raises(TutorError, match=cause) as caught:
        parse(text)
    assert caught.value.fix


def board():
    return table({2: "Kite", 3: "Otter", 5: "Floe Cub"}, {3: "Floe"})


@pytest.mark.parametrize(
    "short", ["attack Kite > Floe", "attack @2 > @3", "attack kite", "attack KITE@2 > floe@3"]
)
def test_whatever_the_position_makes_clear_may_be_left_out(short):
    assert str(board().just(short).node.action) == "attack Kite@2 > Floe@3"


def test_a_short_form_is_clear_if_only_one_of_its_readings_is_legal():
    t = table({2: "Kite", 5: "Floe Cub"}, {"shields": [4]})
    assert str(t.just("break").node.action) == "break shield@4 with Kite@2"


def test_a_curly_apostrophe_finds_a_straight_one():
    t = table({"hand": [rider(name="Jack's Own")]}, phase="jingle")
    assert t.after("henshin jack’s own > @1").mine() == {1: "Jack's Own"}


@pytest.mark.parametrize(
    ("move", "error", "says"),
    [
        ("attack >", MalformedMove, "Nothing follows"),
        ("atack Kite", MalformedMove, "Did you mean “attack”"),
        ("attack > Floe", AmbiguousMove, "could mean “attack Kite@2 > Floe@3”, "),
        ("attack Kyte > Floe", IllegalAction, "Did you mean “attack Kite@2 > Floe@3”"),
        ("attack Kite@3 > Floe", IllegalAction, "Kite is Player 1's Rider in lane 2"),
        ("break shield@1 with Floe Cub", IllegalAction, "Level 0"),
    ],
)
def test_malformed_ambiguous_and_illegal_moves_are_different_errors(move, error, says):
    with pytest.raises(IllegalAction, match=says) as caught:
        board().play(move)
    assert type(caught.value) is error
