import json
import re
import shutil
import sys

import pytest

from tests.support.markup import BATTLE, CLASH, HOSTILE, Page, session
from tutor.games import all_games
from tutor.session.resolution import resolution_at
from tutor.views import graphs
from tutor.views.diagrams import phase_diagram, resolution_diagram

ATTACK = "attack Brute > Scout"


def diagram(s, you=0, **options):
    return resolution_diagram(s.game, resolution_at(s.game, s.node, you), you, **options)


def boxes(html, kind=""):
    found = re.findall(r'<g class="node ([^"]*)">(.*?)</g>', html)
    return [Page(inside).text for classes, inside in found if kind in ("", *classes.split())]


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_the_phase_flow_has_every_phase_and_way_and_lights_one(game):
    for phase in game.phases:
        html = phase_diagram(game, phase.key)
        assert len(boxes(html)) == len(game.phases)
        (lit,) = boxes(html, "now")
        assert lit.startswith(f"{phase.name} · now")
    keys = {phase.key for phase in game.phases}
    ways = {(each.key, way.to) for each in game.phases for way in each.exits if way.to in keys}
    assert html.count('<g class="edge') == len(ways)


def test_the_resolution_gives_the_numbers_the_outcomes_and_the_choice():
    html = diagram(session(CLASH, ATTACK, "block"))
    choice, outcome = boxes(html, "taken")
    assert "Defense 20 < 50" in choice and "chosen" in choice
    assert (
        "Scout loses 2 Stamina" in outcome and "RS-9.5" in outcome and outcome in boxes(html, "bad")
    )
    assert any("Speed 40 ≥ 30" in each for each in boxes(html))
    assert any("Dodge" in each and "not allowed" in each for each in boxes(html, "refused"))


def test_a_lesson_holds_back_every_comparison_and_outcome():
    html = diagram(session(CLASH, ATTACK), outcomes=False)
    assert not re.search("Stamina|No damage|Defense 20|≥", Page(html).text.split("In words")[0])
    assert "loses" not in " ".join(re.findall(r"<span>(.*?)</span>", html))
    assert not boxes(html, "good") and not boxes(html, "bad")


def test_the_attackers_diagram_is_the_same_whatever_the_defender_holds():
    other_hand = BATTLE.replace("[Wall, Reed]", "[Ram, Ram]")
    first, second = (session(each, "attack Ram > gate@2") for each in (BATTLE, other_hand))
    assert diagram(first, 0) == diagram(second, 0)
    assert diagram(first, 1) != diagram(second, 1)


@pytest.mark.parametrize(
    "name", [HOSTILE, "\\N \\G \\l\\", "&lt; &amp; <B> ]]>", "a->b --x", "仮面の戦士"]
)
def test_a_cards_name_reads_exactly_in_the_picture(name):
    s = session(BATTLE.replace("Wall", json.dumps(name)), "attack Ram > gate@2")
    html = diagram(s, 1)
    # A box wraps its lines, so spaces are not compared there.
    assert any(f"with{name}(".replace(" ", "") in "".join(each.split()) for each in boxes(html))
    assert f"Defend with {name} (free)" in Page(html).text
    assert not Page(html).has("img")


@pytest.fixture
def without_pygraphviz(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    graphs.lay_out.cache_clear()


def test_with_no_graphviz_the_diagram_says_so_and_keeps_its_words(without_pygraphviz, monkeypatch):
    monkeypatch.setenv("PATH", "")
    page = Page(diagram(session(CLASH, ATTACK)))
    assert "Diagrams need Graphviz" in page.text and "Defense 20" in page.text
    assert not page.has("svg")


def test_a_dot_on_the_path_stands_in_for_pygraphviz(monkeypatch, tmp_path):
    if not shutil.which("dot"):
        script = "import sys, pygraphviz\ngraph = pygraphviz.AGraph(string=sys.stdin.read())\n"
        script += "sys.stdout.buffer.write(graph.draw(format='svg', prog='dot'))"
        (tmp_path / "dot").write_text(f"#!{sys.executable}\n{script}")
        (tmp_path / "dot").chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    graphs.lay_out.cache_clear()
    assert any("Defense 20 < 50" in each for each in boxes(diagram(session(CLASH, ATTACK))))
