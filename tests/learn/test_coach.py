import tutor
from tests.support.scenarios import DODGE, coach_of, play
from tutor.learn.coach import Coach, stars_for


def moves(coach):
    return [str(node.action) for node in coach.session.node.path()[1:]]


def test_the_opponent_follows_its_script_and_then_does_the_least():
    coach = play(coach_of(), "attack Pup", "attack Ram")
    assert moves(coach)[1::2] == ["defend with Wall", "decline"]
    assert coach.status() == ("met", 2, 2, 3)


def test_any_line_that_meets_the_goal_is_accepted():
    assert play(coach_of(), "attack Ram", "attack Pup").status().stars == 3


def test_the_script_and_the_status_follow_undo_and_jumps():
    coach = play(coach_of(), "attack Pup", "attack Ram")
    won = coach.session.node
    assert coach.undo() and coach.undo() and not coach.undo()
    assert coach.status() == ("open", 0, 2, 0)
    assert moves(play(coach, "attack Ram"))[1] == "defend with Wall"
    coach.session.go_to(won)
    assert coach.status().goal == "met"


def test_a_session_stays_raw_until_the_coach_is_asked():
    coach = coach_of()
    coach.session.play("attack Pup")
    assert (coach.session.to_move, coach.actions()) == (1, ())
    assert str(coach.automatic()) == "defend with Wall"


def test_on_its_own_turn_the_opponent_walks_to_its_reply_and_drops_an_impossible_one():
    board = "{turn: opponent, phase: sacrifice, opponent: {field: [Ram], hand: [Wall]}}"
    coach = coach_of(board=board, replies="[attack Pup > @1, attack Ram > @2]")
    coach.settle()
    assert moves(coach) == ["next", "next", "attack Ram@1 > gate@2"]


def test_the_goal_fails_at_its_horizon_and_the_opponent_then_waits():
    coach = play(coach_of(), "end")
    assert (coach.status().goal, coach.automatic()) == ("failed", None)
    assert (
        play(coach_of(goal="{text: x, turns: 3, reach: {winner: you}}"), "end").status().goal
        == "open"
    )


def test_conceding_fails_the_goal():
    coach = coach_of(DODGE)
    coach.session.concede(0)
    assert coach.status().goal == "failed"
    assert coach.mistake().back_to is coach.session.root


def test_allow_narrows_the_moves_and_says_so():
    coach = coach_of(allow="[attack Ram]")
    assert [str(action) for action in coach.actions()] == ["attack Ram@2 > gate@1"]
    assert "only “attack Ram”" in coach.allow_note
    assert [str(action) for action in play(coach, "attack Ram").actions()] == ["end"]


def test_a_wrong_move_is_explained_from_its_events():
    coach = play(coach_of(DODGE), "block")
    mistake = coach.mistake()
    assert not mistake.authored and "Scout" in mistake.text
    assert "RS-9.5" in mistake.rules
    coach.retry()
    assert coach.session.node is coach.session.root
    assert coach.mistake() is None


def test_an_authored_remark_is_used_for_its_own_move_only():
    remarks = "[{move: counter, say: Too weak., rules: [RS-9.13]}]"
    assert play(coach_of(DODGE, mistakes=remarks), "counter").mistake()[:2] == (
        "Too weak.",
        ("RS-9.13",),
    )
    assert not play(coach_of(DODGE, mistakes=remarks), "block").mistake().authored


def test_a_goal_out_of_reach_fails_once_the_move_has_played_out_and_blames_that_move():
    coach = coach_of(goal="{text: x, reach: {winner: you, you: {has: Ram}}}")
    coach.session.play("attack Ram")
    assert coach.status().goal == "open"
    coach.settle()
    assert coach.status().goal == "failed"
    assert [hint.step for hint in coach.hints()] == ["lost"]
    assert play(coach, "attack Pup").mistake().back_to is coach.session.root


def test_hints_go_from_the_rule_to_the_card_to_the_move_wherever_the_learner_stands():
    rule, card, move = play(coach_of(hint="Draw it out."), "attack Ram").hints()
    assert rule.rules == ("OC-4.4",)
    assert "Pup" in card.text and card.action is None
    assert str(move.action) == "attack Pup@1 > gate@1"
    assert coach_of(hint="Draw it out.").hints()[0].text == "Draw it out."


def test_captions_show_while_play_keeps_to_the_solution():
    line = "[{move: attack Pup, caption: Bait.}, attack Ram]"
    assert play(coach_of(solution=line), "attack Pup").caption() == "Bait."
    assert play(coach_of(solution=line), "attack Ram").caption() == ""


def test_a_ruling_is_stepped_through_with_both_seats_by_hand():
    coach = coach_of(kind="ruling", goal=None, replies=None, solution="[attack Pup, decline]")
    while action := coach.written_action():
        assert coach.automatic() is None
        coach.session.play(action)
    assert coach.session.outcome.winner == 0


def test_a_game_with_no_scenario_has_no_goal():
    coach = Coach(tutor.new_game("obsidian", 1))
    assert coach.actions() == coach.session.legal_actions()
    assert (coach.status().goal, coach.hints(), coach.mistake()) == ("open", (), None)


def test_stars_fall_as_moves_pass_par():
    assert [stars_for(moves, 2) for moves in (2, 3, 4, 5)] == [3, 2, 2, 1]


def test_when_the_move_lies_in_a_later_phase_the_first_hints_are_about_that_move():
    board = "{phase: jingle, you: {fp: 1, field: {3: Scout}}}"
    goal = "{text: x, reach: {opponent: {shields: 4}}}"
    coach = coach_of(DODGE, board=board, opening=None, goal=goal, allow="[break]")
    rule, card, move = coach.hints()
    assert rule.rules == ("RS-8.5",)
    assert "Scout" in card.text
    assert coach.actions() == (move.action,) and str(move.action) == "next"


def test_the_opponent_reaches_its_reply_across_the_learners_response_windows():
    board = """{turn: opponent, phase: draw,
        you: {field: {3: Scout}, hand: 2}, opponent: {field: {3: Brute}, hand: 2}}"""
    coach = coach_of(DODGE, board=board, opening=None, replies="[attack Brute > Scout]")
    coach.settle()
    assert [move for move in moves(coach) if move != "pass"][-1] == "attack Brute@3 > Scout@3"
    assert play(coach, "dodge").status().stars == 3
