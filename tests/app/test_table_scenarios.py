import re
from pathlib import Path

import tutor
from tests.support.screen import Visitor
from tutor.app.table.glossary import glossed
from tutor.games import get_game
from tutor.widgets import Table

GATES = "?scenario=obsidian/1-two-gates"
DEFEND = "?scenario=obsidian/2-defend"
RULING = "?scenario=obsidian/3-winning-defender"
ODD = '<img src=x onerror=alert(1)> "A\\B": =1+1'


def attack(visitor, esper, gate):
    (move,) = [m for m in visitor.moves if m.startswith(f"attack {esper}") and m.endswith(gate)]
    visitor.press(move)


def test_a_lesson_paces_the_opponent_and_ends_with_stars_and_the_next_lesson(table_app):
    visitor = table_app(GATES)
    assert "Goal: Destroy two gates this turn." in visitor.text
    attack(visitor, "Ash Hound", "@1")
    assert (visitor.moves, "The opponent is moving" in visitor.text) == ([], True)
    visitor.wait()
    attack(visitor, "Wisp", "@2")
    visitor.wait()
    assert "Goal met ★★★ 2 moves; par, the fewest that work, is 2. Nothing defended" in visitor.text
    assert f'href="{DEFEND}"' in visitor.html
    assert "Goal met, with 3 of 3 stars." in visitor.last("announce")[0]


def test_a_lesson_never_sends_the_opponents_hand(table_app):
    visitor = table_app(GATES)
    visitor.click("record", "tree")
    attack(visitor, "Ash Hound", "@1")
    visitor.wait()
    assert "Colossus" not in str([message["panes"] for message in visitor.messages])


def test_undo_while_the_opponent_is_about_to_move_cancels_that_move(table_app):
    visitor = table_app(GATES)
    first = visitor.moves
    attack(visitor, "Ash Hound", "@1")
    visitor.click("undo")
    visitor.wait()
    assert visitor.moves == first


def test_a_wrong_move_plays_out_and_the_coach_offers_to_take_it_back(table_app):
    visitor = table_app(DEFEND)
    assert "Choose, and find out" in visitor.text
    visitor.press("defend with Pebble Sentry")
    visitor.wait()
    assert "Choose, and find out" not in visitor.text
    assert "Not this time A tie goes to the attacker." in visitor.text
    visitor.click("retry")
    assert "decline" in visitor.moves and "Not this time" not in visitor.text


def test_hints_come_one_at_a_time_and_the_third_is_the_move(table_app):
    visitor = table_app(DEFEND)
    for count in (1, 2, 3, 3):
        visitor.click("hint")
        assert visitor.html.count("<b>Hint ") == count
    assert ODD in visitor.last("announce")[0]


def test_a_glossary_term_is_explained_in_place(table_app):
    visitor = table_app(DEFEND)
    visitor.click("term", "HP")
    assert '<div class="tutor-definition"><b>HP:</b>' in visitor.html


def test_a_word_in_bold_is_glossed_even_in_lower_case():
    html = glossed(get_game("obsidian"), "The rest of the **espers** go to the Grave.")
    assert re.findall(r'data-term="([^"]*)"', html) == ["Esper", "Grave zone"]


def test_text_from_a_file_stays_text(table_app):
    visitor = table_app(DEFEND)
    assert ODD in visitor.text and "Defend <i>well</i>" in visitor.text
    assert "<img src=x" not in visitor.html and "<script" not in visitor.html


def test_finishing_a_lesson_calls_back_with_its_stars():
    session = tutor.load(
        Path(__file__).parents[1] / "fixtures/table/scenarios/obsidian/2-defend.yaml"
    )
    table, heard = Table(session)._table, []
    table.guide.on_complete.append(lambda status: heard.append((table.title, status.stars)))
    visitor = Visitor(table.visit.screen)
    visitor.press(next(move for move in visitor.moves if "img" in move))
    visitor.click("drawer", "share")
    assert heard == [("Defend <i>well</i>", 3)]


def test_a_ruling_steps_through_its_line_and_shows_what_is_refused(table_app):
    visitor = table_app(RULING)
    assert "The Warden stays put." in visitor.text
    visitor.click("step")
    assert "The Warden holds." in visitor.text
    visitor.click("step")
    assert "Not allowed: defend with Basalt Warden" in visitor.text
    visitor.click("step")
    assert "The line ends here." in visitor.text


def test_flipping_a_rulings_switch_changes_the_play_and_survives_a_reload(table_app):
    visitor = table_app(RULING)
    visitor.fill("change", **{"winning-defender": "hand"})
    visitor.click("step")
    visitor.click("step")
    assert "defend with Basalt Warden" in visitor.moves
    again = table_app(visitor.address)
    assert again.moves == visitor.moves
    assert "It goes back to your hand." in again.text and "2 of 3 played" in again.text


def test_a_reading_that_the_ruling_does_not_describe_can_still_be_played(table_app):
    visitor = table_app(RULING)
    visitor.fill("change", **{"winning-defender": "grave"})
    visitor.click("step")
    assert (visitor.notice, "Grave: 1 card" in visitor.html) == ("", True)
    assert "The Warden stays put." not in visitor.text
