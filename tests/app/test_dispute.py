"""A dispute is one thing: the board, the readings, the moves and the finding."""

import json
from base64 import b64decode
from pathlib import Path

import pytest

import tutor
from tests.support.editor import set_field
from tests.support.screen import BASE, visit_app
from tutor.files.event_rulings import EventRuling
from tutor.files.profile import Profile
from tutor.files.scenario import parse_scenario
from tutor.judge.finding import read_moves, replay
from tutor.learn.check import check_scenario
from tutor.session.share import link_of

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
A = {"name": "A", "level": 1, "attack": 50, "defense": 10, "speed": 10, "stamina": 4}
B = {"name": "B", "level": 4, "attack": 20, "defense": 20, "speed": 10, "stamina": 3}
BOARD = {"phase": "attack", "you": {"field": {3: A}}, "opponent": {"field": {3: B}}}
# B loses 3 Stamina and falls by default, and only 1 under `level-difference: signed`.
LINE = "attack A > B; block; end; attack B > A; block"
SIGNED = Profile("Cup", {"renshin": {"level-difference": "signed"}})


def session(board=BOARD, game="renshin"):
    return tutor.scenario({"game": game, "board": board})


def judge_of(profile=None, board=BOARD):
    judge = visit_app("?page=editor&game=renshin")
    judge.app.visit.choose_profile(profile)
    board = tutor.scenario(
        {"game": "renshin", "board": board}, profile and profile.chosen(session().game)
    )
    judge.follow(f"?page=editor#{link_of(board)}")
    judge.click("play", "dispute")
    return judge


def saved(judge, button):
    judge.click(button)
    return b64decode(judge.last("download")[1])


def test_the_phase_changes_that_a_line_implies_are_filled_in():
    judge = judge_of(SIGNED)
    judge.fill("submit", moves=LINE)
    assert "Every move is legal" in judge.text
    assert "going on to the Jingle phase and then the Attack phase" in judge.text


def test_the_end_of_a_turn_is_never_implied_nor_a_phase_that_is_over():
    for line in ("attack B > A", "henshin Kite > @1"):
        board = {**BOARD, "you": {**BOARD["you"], "hand": ["Kite"]}}
        finding = replay(table := session(board), [line])
        assert (finding.stopped, table.node) == (line, table.root)


def test_open_windows_neither_hide_a_phase_change_nor_let_the_turn_slip_by():
    board = {
        **BOARD,
        "you": {**BOARD["you"], "hand": 3},
        "opponent": {**BOARD["opponent"], "hand": 3},
    }
    assert not replay(session(board), read_moves("end; attack B > A; block; end")).stopped
    assert replay(session(board), ["attack B > A"]).stopped
    (reason,) = replay(session(board), read_moves(LINE)).reasons
    assert "Singularity" in reason.text


def test_obsidian_goes_on_to_its_attack_step():
    board = {"phase": "sacrifice", "you": {"field": ["Wisp"]}}
    assert not replay(session(board, "obsidian"), read_moves("attack Wisp > @1; decline")).stopped


@pytest.mark.parametrize(
    ("ours", "theirs", "found"), [(None, SIGNED, "Move 4"), (SIGNED, None, "Every move is legal")]
)
def test_a_link_and_a_file_give_the_same_finding_whatever_the_readers_profile(ours, theirs, found):
    judge = judge_of(ours)
    judge.fill("submit", moves=LINE)
    judge.click("copy-dispute")
    links = (judge.address, judge.last("copy")[0].removeprefix(BASE))
    file = saved(judge, "save-dispute")
    assert check_scenario(parse_scenario(file.decode())).problems == ()
    for way in (*links, "?page=editor&game=obsidian", "?page=home"):
        reader = visit_app("?page=judge")
        reader.app.visit.choose_profile(theirs)
        reader.follow(way)
        if way not in links:
            reader.upload("dispute.yaml", file)
        assert found in reader.text and "attack A &gt; B; block; end" in reader.html
        assert f"Event profile: {ours.name if ours else 'Default readings'}" in reader.text


def test_a_board_saved_under_the_defaults_keeps_them():
    judge = judge_of()
    judge.follow("?page=editor")
    judge.fill("submit", title="Table 4")
    text = b64decode(judge.last("download")[1]).decode()
    assert parse_scenario(text, profile=SIGNED).state.switches["level-difference"] == "absolute"


def test_the_next_board_starts_with_no_moves_but_can_have_them_back():
    judge = judge_of()
    judge.fill("submit", moves=LINE)
    judge.follow("?page=editor")
    judge.click("play", "dispute")
    assert "attack A &gt; B; block" in judge.html
    judge.follow("?page=editor")
    judge.click("afresh")
    judge.click("play", "dispute")
    assert "attack A &gt; B; block" not in judge.html
    judge.click("earlier-moves")
    assert "attack A &gt; B; block" in judge.html


def test_moves_that_the_first_release_stored_stay_with_their_draft():
    storage = {"editor.renshin": judge_of().storage["editor.renshin"]}
    storage["editor.renshin.moves"] = json.dumps({"format": 1, "data": LINE})
    judge = visit_app("?page=editor&game=renshin", storage=storage)
    judge.click("play", "dispute")
    assert "attack A &gt; B; block" in judge.html


def test_an_adjustment_is_a_step_of_the_line():
    judge = judge_of(SIGNED)
    judge.fill("submit", moves="attack A > B; block")
    judge.click("adjust")
    judge.click("spot", "lane-0-3")
    set_field(judge, "you/field/3/damage", 3)
    judge.fill("submit", reason="A's text; it hurts")
    moves = judge.html.partition('name="moves"')[2].partition(">")[2].partition("</textarea>")[0]
    moves = moves.replace("&gt;", ">").replace("&#39;", "'").strip()
    assert read_moves(moves)[2].endswith("Reason: A's text; it hurts")
    # With 3 damage of 4, A falls to the attack that follows, and cannot attack again.
    judge.fill("submit", moves=f"{moves}\nend; attack B > A; block; end; attack A > B")
    reader = visit_app("?page=editor")
    reader.upload("dispute.yaml", saved(judge, "save-dispute"))
    for each in (judge, visit_app(judge.address), reader):
        assert "made by hand" in each.text and "Move 8" in each.text


def test_an_adjustment_that_no_longer_fits_is_not_dropped_in_silence():
    judge = judge_of()
    judge.fill("submit", moves="adjust 1: something")
    assert "Move 1 cannot be made" in judge.text and "holds no adjustment 1" in judge.text


@pytest.mark.parametrize(("level", "opening"), [(2, ["attack A > B"]), (3, ["end", "next"])])
def test_a_level_up_with_no_character_is_refused_for_that_reason(level, opening):
    base, form = {**B, "level": 1, "speed": 60}, {**B, "name": "B Super", "level": level, "cost": 0}
    table = session({**BOARD, "opponent": {"field": {3: base}, "hand": [form]}})
    (reason,) = replay(table, [*opening, "henshin B Super"]).reasons
    assert "R19" in reason.rules and "RS-9.1" not in reason.rules
    assert "same Character" in reason.text


def test_a_finding_that_rests_on_an_overruled_interpretation_says_so():
    judge = judge_of(Profile("Cup", rulings=(EventRuling("Levels", "Always 1.", ("R29",)),)))
    judge.fill("submit", moves="attack A > B; block")
    assert "which the event has overruled" in visit_app(judge.address).text


def test_the_stored_samples_still_open():
    judge = visit_app("?page=editor")
    judge.upload("dispute.yaml", (FORMATS / "dispute-file.yaml").read_bytes())
    linked = visit_app(f"?page=editor#{(FORMATS / 'dispute-link.txt').read_text().strip()}")
    for each in (judge, linked):
        assert "made by hand" in each.text and "Move 8" in each.text
