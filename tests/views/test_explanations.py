import pytest

import tutor
from tests.support.markup import CLASH, Page, session
from tutor.engine.reference import reference_of
from tutor.games import get_game
from tutor.views.citations import citations_html
from tutor.views.html import inline_markdown, markdown
from tutor.views.log import log_html, refusals_html, tree_html

RENSHIN = get_game("renshin")


@pytest.mark.parametrize("convert", [markdown, inline_markdown])
def test_markdown_lets_in_no_html_script_or_picture(convert):
    page = Page(
        convert("**a** <script>x</script> [b](javascript:alert(1)) ![c](https://example.org/c.png)")
    )
    assert page.has("strong") and "<script>x</script>" in page.text
    assert not page.has("script") and not page.has("img")
    assert not any(href.startswith("javascript") for href in page.all("a", "href"))


def test_a_chip_holds_the_rule_its_heading_and_its_standing_in_words():
    text = Page(citations_html(RENSHIN, ["RS-9.1", "R29", "HR1"])).text
    assert reference_of(RENSHIN).get("RS-9.1").text in text
    for words in (
        "under “Counter Phase”",
        "R29 interpretation",
        "HR1 house rule",
        "How to Play differs",
    ):
        assert words in text


def test_a_lesson_folds_its_interpretations_into_one_chip():
    html = citations_html(RENSHIN, ["RS-4.1", "R1", "R3"], light=True)
    assert html.count("<summary>interpretation</summary>") == 1 and "<summary>R1" not in html
    assert reference_of(RENSHIN).get("R3").text in Page(html).text


def test_a_refusal_gives_every_reason():
    stunned = CLASH.replace("fp: 1,", "fp: 0,").replace("damage: 1", "status: stunned")
    s = session(stunned, "attack Brute > Scout")
    refused = [each for each in s.game.refused_actions(s.state) if each[0].verb == "dodge"]
    text = Page(refusals_html(s.game, s.state, refused, 0)).text
    assert text.startswith("Dodge") and "RS-9.9" in text and "RS-14.3" in text


def test_neither_the_log_nor_the_tree_names_a_card_that_was_placed_face_down():
    s = tutor.new_game("obsidian", seed=1)
    move = next(action for action in s.legal_actions() if action.verb == "sacrifice")
    s.play(move)
    for you, named in ((0, True), (1, False)):
        assert (move.subject.name in Page(tree_html(s.game, s.node, you)[0]).text) == named
        assert (move.subject.name in Page(log_html(s.game, s.node, you, most=1)).text) == named


def test_the_tree_leads_to_a_line_that_was_tried_before():
    s = session(CLASH, "attack Brute > Scout")
    s.play("dodge")
    tried = s.node
    s.undo()
    s.play("block")
    html, nodes = tree_html(s.game, s.node, 0)
    buttons = [attrs for tag, attrs in Page(html).tags if tag == "button"]
    assert tried in nodes and s.root in nodes and len(buttons) == len(nodes)
    assert [nodes[int(each["data-node"])] for each in buttons if "aria-current" in each] == [s.node]


def test_the_tree_and_the_log_do_not_grow_with_the_game():
    s = session(CLASH.replace("phase: attack", "phase: jingle"))
    sizes = []
    for moves in (50, 950):
        for _ in range(moves):
            s.follow("move Brute > @4", "move Brute > @3")
        html, nodes = tree_html(s.game, s.node)
        sizes.append(len(html) + len(log_html(s.game, s.node)))
    assert s.node.depth >= 2000 and s.root in nodes
    assert sizes[1] < sizes[0] + 10


def test_the_passes_after_a_move_count_as_part_of_it():
    s = session(CLASH, "attack Brute > Scout", "dodge")
    html, _ = tree_html(s.game, s.node, 0)
    assert str(s.node.action) == "pass" and "Pass" not in html
    assert Page(html.split('aria-current="step">')[1]).text == "You Dodge"
