"""Games are never lost, and hands stay hidden."""

import json
import re
from html import unescape
from pathlib import Path

import pytest

import tutor
from tests.support.screen import visit_app
from tutor.app.play import page as play
from tutor.session.share import history_of, link_of, open_link, position_file, restore_history

FAULTS = Path(__file__).parents[1] / "fixtures" / "faults"
FORMATS = FAULTS.with_name("formats")
LESSON = "obsidian/defending/defend-from-your-hand"
SOLUTION = str(tutor.load(LESSON).scenario.solution[0].move)


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    seeds = iter(range(11, 99))
    monkeypatch.setattr(play.secrets, "randbits", lambda _: next(seeds))


def deal(storage=None, **fields):
    visitor = visit_app("?page=play&game=obsidian", storage=storage)
    visitor.fill("submit", **{"bot": "strong", "seat": "0", "defences": "2", **fields})
    # Reopened, so that a test can reach its table.
    return visit_app(visitor.address, storage=visitor.storage)


def end_turn(visitor):
    visitor.press("end")
    visitor.wait()
    while "decline" in visitor.moves:
        visitor.press("decline")
        visitor.wait()


def listed(storage):
    html = visit_app("?page=play", storage=storage).html
    return [unescape(each) for each in re.findall(r'href="([^"]*match=[^"]*)"', html)]


def depth(address, storage):
    visitor = visit_app(address, storage=dict(storage))
    return visitor.app.opened.session.node.depth


def test_another_games_link_and_a_move_there_leave_my_game_whole():
    mine, theirs = deal(), deal()
    end_turn(mine)
    before = depth(mine.address, mine.storage)
    guest = visit_app(theirs.address, storage=mine.storage)
    assert len(listed(mine.storage)) == 1
    end_turn(guest)
    assert len(listed(mine.storage)) == 2
    assert depth(mine.address, mine.storage) == before > 0


def test_going_back_to_an_older_game_keeps_the_newer():
    older = deal()
    end_turn(older)
    newer = deal(older.storage)
    end_turn(newer)
    address = newer.address
    newer.follow(older.address)
    end_turn(newer)
    assert "You have 2 games under way" in visit_app("?page=play", storage=newer.storage).text
    assert depth(address, newer.storage) > 0


def test_a_link_that_comes_back_further_on_does_not_replace_my_moves():
    mine = deal()
    friend = visit_app(mine.address)
    friend.press(friend.moves[0])
    end_turn(mine)
    end_turn(visit_app(friend.address, storage=mine.storage))
    assert len(listed(mine.storage)) == 2 and depth(mine.address, mine.storage) > 0


def test_two_tabs_on_one_game_become_two_games():
    first = deal()
    second = visit_app(first.address, storage=first.storage)
    end_turn(first)
    for name, text in dict(first.storage).items():
        second.screen.receive({"kind": "stored", "name": name, "text": text})
    second.press(second.moves[0])
    assert sorted(depth(each, first.storage) for each in listed(first.storage)) == [
        1,
        depth(first.address, first.storage),
    ]


def test_a_game_is_deleted_only_on_a_second_click():
    visitor = visit_app("?page=play", storage=deal().storage)
    id = re.search(r'data-doom-game="(\w+)"', visitor.html)[1]
    visitor.click("doom-game", id)
    assert len(listed(visitor.storage)) == 1
    visitor.click("delete-game", id)
    assert listed(visitor.storage) == []


def test_the_first_releases_unfinished_game_is_listed_with_its_moves():
    stored = json.loads((FORMATS / "unfinished-game-1.json").read_text("utf-8"))
    storage = stored["storage"]
    assert depth(stored["address"], storage) == stored["depth"]
    (address,) = listed(storage)
    assert depth(address, storage) == depth(stored["address"], storage) == stored["depth"]


def test_a_kept_game_of_format_1_opens():
    storage = json.loads((FORMATS / "match-1.json").read_text("utf-8"))
    (address,) = listed(storage)
    assert depth(address, storage) == 1


def test_a_finished_games_link_says_that_it_lacks_the_moves_and_the_review_stays_in_reach():
    visitor = deal()
    while "Review" not in visitor.text:
        end_turn(visitor)
    elsewhere = visit_app(visitor.address).text
    assert "no moves to review" in elsewhere and "clearly better" not in elsewhere
    visitor.click("miss", "0")
    visitor.press(next(move for move in visitor.moves if move.startswith("defend")))
    assert visitor.has("ending") and visit_app(visitor.address, storage=visitor.storage).has(
        "ending"
    )


def test_a_link_shared_while_the_opponent_waits_opens_waiting():
    visitor = deal()
    visitor.press("end")
    visitor.app.opened.look()
    visitor.click("drawer", "share")
    guest = visit_app("?" + unescape(re.search(r"/tutor/\?([^\"<]+)", visitor.html)[1]))
    guest.wait()
    assert guest.has("resume") and guest.app.opened.session.node.depth == 0


def test_a_covered_screen_offers_no_concession_and_one_shows_no_other_hand():
    visitor = deal(bot="")
    assert "Concede" not in visitor.text and ("hush",) in visitor.commands
    visitor.click("take-screen")
    visitor.click("drawer", "concede")
    visitor.click("concede", "0")
    for each in (visitor, visit_app(visitor.address, storage=visitor.storage)):
        assert each.app.opened.view.sight.viewer == 0


def test_always_ask_outlasts_a_reload():
    visitor = visit_app("?page=play&game=renshin")
    visitor.fill("submit", bot="", defences="2")
    visitor.click("always-ask")
    again = visit_app(visitor.address, storage=visitor.storage)
    assert 'data-always-ask aria-pressed="true"' in again.html


def test_someone_elses_solution_earns_no_stars_until_it_is_played():
    solver = visit_app(f"?scenario={LESSON}")
    solver.press(SOLUTION)
    solver.wait()
    assert "of 3 stars" in visit_app(solver.address, storage=solver.storage).html
    guest = visit_app(solver.address)
    guest.click("undo"), guest.click("redo"), guest.wait()
    guest = visit_app(guest.address, storage=guest.storage)
    assert "earn no stars" in guest.text and not guest.app.visit.learner.progress.stars
    guest.click("restart")
    guest.press(SOLUTION)
    guest.wait()
    assert guest.app.visit.learner.progress.stars == {LESSON: 3}


def test_a_lists_warnings_are_shown():
    visitor = visit_app("?page=play&game=obsidian")
    listing = {"deck-0": "pasted", "list-0": "5 Ember Gate\n20 Wisp\nSB: 2 Wisp"}
    visitor.fill("change", bot="", **listing)
    assert "no sideboard" in visitor.text


def test_a_game_that_opens_on_a_choice_has_links_a_history_and_a_file():
    decks = [FAULTS / "opening-choice.txt", "3 Wisp\n5 Toll Gate\n9 Ash Hound\n9 Wisp"]
    session = tutor.new_game("obsidian", 3, decks=decks, cards=FAULTS / "opening-choice.csv")
    assert tutor.scenario(position_file(session)).state == session.state
    for _ in range(7):
        linked = open_link(link_of(session))
        assert open_link(link_of(linked)).state == session.state
        assert (
            restore_history(history_of(restore_history(history_of(session)))).state == session.state
        )
        session.play(session.legal_actions()[0])
